import type { ReactNode } from 'react';
import { Charts } from '../charts/Charts';

export function BottomPane(): ReactNode {
  return <Charts />;
}
