import { labelOfId, sectionsOf, withFirstId } from '../../../shared/design';
import { designOf, useDocument } from './documentStore';

/** Empty for a section that the coaster, by default the chosen one, does not have. */
export const useSectionLabel = (id: string, coasterId = ''): string =>
  useDocument((state) => labelOfId(sectionsOf(withFirstId(designOf(state), coasterId)), id) ?? '');
