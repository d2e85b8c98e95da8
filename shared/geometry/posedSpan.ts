// A continuous stretch of rails, either where it was laid or somewhere that moving track takes it.
import { type Bones, frameAt } from './bones';
import type { Frame } from './frame';
import type { Span } from './routing';

export interface PosedSpan extends Span {
  /** Only for moving track. It takes a frame from where it was laid to this pose. */
  pose?(frame: Frame): Frame;
}

export function posedFrameAt(bones: Bones, span: PosedSpan, distanceM: number, out: Frame): Frame {
  frameAt(bones, distanceM, out);
  return span.pose ? span.pose(out) : out;
}
