import { type Ray, Vector2, Vector3 } from 'three';
import type { Design } from '../../../shared/design';
import { groundHit, groundOf } from '../../../shared/site';
import { useDocument } from '../../state/document/documentStore';
import { rayThrough, screen } from '../../view/viewport/screen';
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

/**
 * A share of the view's height, from its top. That is in the foreground, where a new thing is seen and is rarely in the
 * way.
 */
const DROP_HEIGHT = 0.72;

export function placeInView({ site, tracks: [{ start }] }: Design): { xM: number; zM: number } {
  const ray = rayThrough(new Vector2(screen.width / 2, DROP_HEIGHT * screen.height));
  const { x, z } = groundHit(groundOf(site.terrain), ray) ?? new Vector3(start.xM + 20, 0, start.zM);
  return { xM: Math.round(x), zM: Math.round(z) };
}
