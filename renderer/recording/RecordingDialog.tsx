import type { ReactNode } from 'react';

export function RecordingDialog(): ReactNode {
  return null;
}
