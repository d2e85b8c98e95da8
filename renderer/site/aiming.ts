import { type Ray, Vector2, type Vector3 } from 'three';
import { groundOf } from '../../shared/park/ground';
import { groundHit } from '../../shared/park/groundHit';
import { useDocument } from '../document/documentStore';
import { rayThrough } from '../viewport/screen';
import { useSiteTool } from './siteTools';

type Pointer = Pick<PointerEvent, 'clientX' | 'clientY'>;

export function rayAt({ clientX, clientY }: Pointer, stage: Element): Ray {
  const { left, top } = stage.getBoundingClientRect();
  return rayThrough(new Vector2(clientX - left, clientY - top));
}

/** Where the pointer is on the ground, as that was before the present drag, so that a rising hill cannot chase it. */
export function aimAt(pointer: Pointer, stage: Element): Vector3 | null {
  const ground = groundOf(useDocument.getState().history.present.site.terrain);
  const aim = groundHit(ground, rayAt(pointer, stage));
  useSiteTool.setState({ aim });
  return aim;
}
