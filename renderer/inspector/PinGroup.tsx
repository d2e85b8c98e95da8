import type { ReactNode } from 'react';
import type { Section } from '../../shared/design/design';

export function PinGroup(_: { sections: Section[] }): ReactNode {
  return null;
}
