import type { ReactNode } from 'react';

export function ExportTrackDialog(): ReactNode {
  return null;
}
