import { labelOfId, sectionsOf } from '../../../shared/design';
import { designOf, useDocument } from './documentStore';

/** Empty for a section that the open design does not have. */
export const useSectionLabel = (id: string): string =>
  useDocument((state) => labelOfId(sectionsOf(designOf(state)), id) ?? '');
