// A parameter names a keyframe or a device by its index, which changes when another is added or removed before it.

import type { Design, Section } from '../../design';
import { curveNamesOf, hasCurves, keyframesOf, sectionsOf } from '../../design';
import type { ParameterRef } from './parameters';

/** What identifies each item of a list while the list grows or shrinks. */
function identitiesIn(section: Section, list: string): unknown[] {
  if (list === 'devices') return section.devices.map((device) => JSON.stringify(device));
  if (!hasCurves(section)) return [];
  const curve = curveNamesOf(section).find((name) => name === list);
  return curve ? keyframesOf(section, curve).map(({ at }) => at) : [];
}

/**
 * The same values after one edit, less those that it removed. An edit either changes items in their order, or adds
 * and removes some and leaves the rest as they are.
 */
export function followParameters(refs: readonly ParameterRef[], before: Design, after: Design): ParameterRef[] {
  return refs.flatMap((ref) => {
    const [was, is] = [before, after].map((design) => sectionsOf(design).find(({ id }) => id === ref.sectionId));
    if (!was || !is) return [];
    const [list, index, part] = ref.key.split('.');
    if (index === undefined || was === is) return [ref];
    const [identitiesBefore, identities] = [identitiesIn(was, list), identitiesIn(is, list)];
    if (identities.length === identitiesBefore.length) return [ref];
    const followed = identities.indexOf(identitiesBefore[Number(index)]);
    return followed < 0 ? [] : [{ ...ref, key: `${list}.${followed}.${part}` }];
  });
}
