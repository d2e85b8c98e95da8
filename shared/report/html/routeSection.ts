// The report's list of the route, for a coaster with switches or moving track.
import type { Track } from '../../build';
import { type RouteStep, routeListOf } from '../shown/routeList';
import { type Content, html, type Markup, note, section } from './markup';

const listOf = (steps: RouteStep[]): Markup => html`<ol>${steps.map(({ text }) => html`<li>${text}</li>`)}</ol>`;

export function routeSection({ network, ...track }: Track): Content {
  if (!network) return null;
  const { steps, otherSteps } = routeListOf({ ...track, network });
  return section('Route', listOf(steps), otherSteps.length > 0 && [note('Every other train:'), listOf(otherSteps)]);
}
