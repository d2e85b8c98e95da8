// What a walker is aiming at.
import { Sphere } from 'three';
import { toRadians } from '../../core';
import { UP } from '../../geometry';
import { forwardOf, type Pose } from './anchor';
import type { LivePark, RayHit } from './LivePark';
import { WADING_M } from './stride';
import type { ThrownArticles } from './ThrownArticles';

export const AIM_RANGE_M = 45;
const ARTICLE_CONE_RAD = toRadians(2.5);
const COVER_SPACING_M = 1.8;
/** Things may lie this far behind what the line of sight meets, as one on the ground does. */
const BEHIND_M = 3;

/** The places that have to be solid for a head to see along its line of sight. */
export function sightLineOf(head: Pose): Sphere[] {
  const gaze = forwardOf(head);
  return Array.from({ length: AIM_RANGE_M / COVER_SPACING_M }, (_, index) => {
    const middle = head.position.clone().addScaledVector(gaze, (index + 0.5) * COVER_SPACING_M);
    return new Sphere(middle, 0.55 * COVER_SPACING_M);
  });
}

/** Null if nothing is in range, or it is a lake's bed. */
export function aimedAt(park: LivePark, articles: ThrownArticles, head: Pose): RayHit | null {
  const hit = park.cast(head.position, forwardOf(head), AIM_RANGE_M, ({ kind }) => kind !== 'article');
  const article = articles.nearestTo(head, ARTICLE_CONE_RAD, hit ? hit.distanceM + BEHIND_M : AIM_RANGE_M);
  if (!article) return hit && park.depthM(hit.point) < WADING_M ? hit : null;
  const { holder, distanceM } = article;
  return {
    point: park.poseOf(holder).position,
    normal: UP.clone(),
    distanceM,
    surface: { kind: 'body', name: articles.name },
    anchor: { holder, pointM: [0, 0, 0], normal: UP.toArray() },
  };
}
