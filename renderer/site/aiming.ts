import { Vector2, type Vector3 } from 'three';
import { groundOf } from '../../shared/park/ground';
import { groundHit } from '../../shared/park/groundHit';
import { useDocument } from '../document/documentStore';
import { rayThrough } from '../viewport/screen';
import { useSiteTool } from './siteTools';

/** Where the pointer is on the ground, as that was before the present drag, so that a rising hill cannot chase it. */
export function aimAt({ clientX, clientY }: Pick<PointerEvent, 'clientX' | 'clientY'>, stage: Element): Vector3 | null {
  const { left, top } = stage.getBoundingClientRect();
  const ground = groundOf(useDocument.getState().history.present.site.terrain);
  const aim = groundHit(ground, rayThrough(new Vector2(clientX - left, clientY - top)));
  useSiteTool.setState({ aim });
  return aim;
}
