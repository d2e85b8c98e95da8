import type { ReactNode } from 'react';

export function ImportDialog(): ReactNode {
  return null;
}
