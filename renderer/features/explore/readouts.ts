// What Explore's displays say.

import type { RideView } from '../../../shared/analysis';
import type { Units } from '../../../shared/core';
import type { Design } from '../../../shared/design';
import { labelOfId, sectionsOf, withFirstId } from '../../../shared/design';
import { AXES } from '../../../shared/dynamics';
import { bonePosition, sectionAt } from '../../../shared/geometry';
import { describeRider } from '../../../shared/report';
import type { Status, Surface } from '../../../shared/studies';
import { CHANNELS } from '../../state/channels';
import { neighbours } from '../../state/results/neighbourRides';

export interface Readout {
  title: string;
  figures: Record<string, string>;
  note?: string;
}

interface Context {
  view: RideView;
  design: Design;
  units: Units;
}

const STUCK = { fromThrottle: 0.6, belowMps: 0.25 };
const CART_SURFACES = { grass: 'Grass', paving: 'Paving', water: 'Water' };
const FIXTURES = { ground: 'Ground', support: 'Support', station: 'Station', stationRoof: 'Station roof' };

/** With the coaster that a surface is part of in place of the chosen one. */
function contextOf({ neighbour }: Surface, context: Context): Context {
  const other = neighbours().find(({ coaster }) => coaster.id === neighbour?.id);
  return other ? { ...context, view: other.view, design: withFirstId(context.design, other.coaster.id) } : context;
}

export function nameOf(surface: Surface, context: Context): string {
  const name = partNameOf(surface, contextOf(surface, context));
  return surface.neighbour ? `${surface.neighbour.name}: ${name}` : name;
}

function partNameOf(surface: Surface, { view, design }: Context): string {
  switch (surface.kind) {
    case 'track': {
      const { id } = sectionAt(view.sections, surface.distanceM);
      return labelOfId(sectionsOf(design), id) ?? 'Track';
    }
    case 'car':
      return `Car ${surface.car + 1}`;
    case 'rider':
      return `Rider in row ${surface.row}`;
    case 'scenery':
    case 'body':
      return surface.name;
    default:
      return FIXTURES[surface.kind];
  }
}

/** What the charts' seat or sensor goes through at a place on the track. */
function rideFiguresAt(distanceM: number, { view, units }: Context): Omit<Readout, 'title'> {
  const step = view.stepAtBone[Math.round(bonePosition(view.bones, distanceM))];
  const along = `${units.format(distanceM, 'm')} along`;
  if (step < 0) return { figures: {}, note: `${along}. The train never gets here.` };
  const forces = AXES.map((axis) => [CHANNELS[axis].label, units.format(view.channels[axis][step], 'g', 2)]);
  return {
    figures: { Speed: units.format(Math.abs(view.channels.speed[step]), 'm/s'), ...Object.fromEntries(forces) },
    note: `${along}, as ${describeRider(view)} feels it`,
  };
}

function helmAdvice(helm: NonNullable<Status['helm']>, speedMps: number): string | undefined {
  if (helm.isDocked) return 'Cast off before you sail.';
  const isStuck = helm.throttle > STUCK.fromThrottle && speedMps < STUCK.belowMps;
  if (isStuck) return 'Something is in the way. Hold S at the helm to go astern.';
  return helm.canDock ? 'Near enough to dock.' : undefined;
}

export function readoutOf(status: Status, context: Context): Readout {
  const { seat, underfoot, helm, cartSurface } = status;
  const { units } = context;
  const speed = units.format(status.speedMps, 'm/s');
  if (helm) {
    const throttle = helm.isDocked ? 'Docked' : units.format(100 * helm.throttle, '%');
    const note = helmAdvice(helm, status.speedMps);
    return { title: seat === 'boat' ? 'At the helm' : 'On deck', figures: { Speed: speed, Throttle: throttle }, note };
  }
  if (seat === 'cart')
    return { title: 'Hover cart', figures: { Speed: speed, Over: cartSurface ? CART_SURFACES[cartSurface] : 'Air' } };
  const height = { Height: units.format(Math.max(0, status.heightM), 'm', 1) };
  if (!underfoot) return { title: 'Jumping', figures: height };
  const title = nameOf(underfoot, context);
  if (underfoot.kind === 'track')
    return { title, ...rideFiguresAt(underfoot.distanceM, contextOf(underfoot, context)) };
  if (underfoot.kind === 'car' || underfoot.kind === 'rider') return { title, figures: { Speed: speed, ...height } };
  return {
    title,
    figures: underfoot.kind === 'ground' ? {} : height,
    note: 'Aim at the track and jump, to walk along it.',
  };
}
