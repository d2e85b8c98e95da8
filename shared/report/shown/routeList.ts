// A route through switches and moving track, as a list of plain steps.
import { numberedName } from '../../analysis';
import { quoted } from '../../core';
import { isBoardingStation, isMovingTrack, labelOf, type MovingSection, type Section } from '../../design';
import {
  type Crossing,
  type Device,
  type Direction,
  directionOf,
  endsBlock,
  farEndOf,
  isBlockBrake,
  isLaunch,
  isLift,
  isStation,
  isSwingLaunch,
  type Lap,
  type Leg,
  type Network,
  nearEndOf,
  originalOf,
  routeZonesOf,
  stopTimeOf,
  traitsOf,
  type Zone,
  zonesAlong,
} from '../../dynamics';
import { type Bones, placeOnTrack, type Span, sectionAt } from '../../geometry';

export interface RoutedTrack {
  bones: Bones;
  sections: readonly (Span & { section: Section })[];
  network: Network;
}

export interface RouteStep {
  text: string;
  sectionId: string;
  /** What decides this step: a switch's way, a stop's time, or the end that moving track is left by. */
  setBy?: 'switch' | 'stop' | 'carriage';
}

export interface RouteList {
  steps: RouteStep[];
  /** Where trains take two ways in turn: what every other train does instead. */
  otherSteps: RouteStep[];
}

const INSIDE_M = 0.01;

const wayWord = (direction: Direction): string => (direction > 0 ? 'forwards' : 'backwards');
const middleM = ({ startM, endM }: Span): number => (startM + endM) / 2;
const isIn = (zone: Span, span?: Span | null): boolean =>
  Boolean(span && middleM(zone) > span.startM && middleM(zone) < span.endM);

function motionWord(section: MovingSection): string {
  if (section.kind === 'elevator') return section.liftM < 0 ? 'Sink' : 'Rise';
  return { dropTrack: 'Drop', tiltTrack: 'Tilt', turntable: 'Turn', transferTable: 'Slide' }[section.kind];
}

/** Words one lap, leg by leg. */
class LapReader {
  readonly steps: RouteStep[] = [];
  private readonly sections: Section[];
  private readonly launched = new Set<Zone>();
  /** The devices that the train got to on the leg before. */
  private reached: Zone[] = [];

  constructor(
    private readonly track: RoutedTrack,
    private readonly zones: Zone[],
    private readonly lap: Lap,
  ) {
    this.sections = track.sections.map(({ section }) => section);
    for (const [index, leg] of lap.legs.entries()) this.read(leg, lap.legs[index - 1], lap.legs[index + 1]);
  }

  private sectionAt(routeM: number): Section {
    return sectionAt(this.track.sections, placeOnTrack(this.track.bones, routeM)).section;
  }

  private nameOf(section: Section): string {
    return quoted(labelOf(this.sections, section));
  }

  private add(section: Section, text: string, setBy?: RouteStep['setBy']): void {
    const isFirst = !this.steps.some((step) => step.sectionId === section.id && step.setBy === setBy);
    this.steps.push({ text, sectionId: section.id, ...(setBy && isFirst && { setBy }) });
  }

  /** A leg has all the rails on which its train might turn back, and a lap runs on either side of its start. */
  private zonesMet(leg: Leg, before?: Leg): Zone[] {
    const { exit, entry } = leg;
    const { startM, legs } = this.lap;
    const fromM = before ? -Infinity : startM;
    const untilM = exit?.kind === 'lap' ? exit.shared.startM + startM - legs[0].startM : Infinity;
    const met = zonesAlong(this.zones, leg)
      .filter((zone) => zone.endM > fromM + INSIDE_M && zone.endM < untilM + INSIDE_M)
      .filter((zone) => !before || !isIn(zone, entry) || this.reached.includes(originalOf(zone)));
    if (exit?.kind !== 'rollback') return met;
    const beyond = met.filter((zone) => isIn(zone, exit.shared));
    const ahead = beyond.slice(beyond.findIndex(({ device }) => isSwingLaunch(device)) + 1);
    const next = ahead.find(({ device }) => endsBlock(device) && !isLaunch(device));
    const unreached = next && traitsOf(next.device).followsRoute ? ahead.slice(ahead.indexOf(next) + 1) : ahead;
    return met.filter((zone) => !unreached.includes(zone));
  }

  private read(leg: Leg, before?: Leg, next?: Leg): void {
    const { direction, entry } = leg;
    const met = this.zonesMet(leg, before);
    this.reached = met.map(originalOf);
    const isLeft = (zone: Zone): boolean => Boolean(before && traitsOf(zone.device).followsRoute && isIn(zone, entry));
    const acting = met.filter(
      (zone) => isSwingLaunch(zone.device) || (directionOf(zone) === direction && !isLeft(zone)),
    );
    const events = [
      ...leg.crossings.map((crossing) => ({ atM: crossing.atM, say: () => this.cross(crossing, direction) })),
      ...acting.map((zone) => ({ atM: middleM(zone), say: () => this.meet(zone, leg, next) })),
    ];
    for (const { say } of events.sort((one, other) => direction * (one.atM - other.atM))) say();
    this.leave(leg, acting.at(-1));
  }

  private cross({ switch: index, way, isFacing }: Crossing, direction: Direction): void {
    const section = this.sections.find(({ id }) => id === this.track.network.switches[index].sectionId);
    if (!section) return;
    const isDeadEnd = section.kind === 'switch' && section.layout === 'deadEnd';
    const branch = way === 'branch' && !isDeadEnd && (isFacing ? ', onto the branch' : ', off the branch');
    const text = `${direction > 0 ? 'Forwards' : 'Backwards'} over ${this.nameOf(section)}${branch || ''}`;
    this.add(section, text, section.kind === 'switch' ? 'switch' : undefined);
  }

  private meet(zone: Zone, { direction, exit }: Leg, next?: Leg): void {
    const { device } = zone;
    const placeM = placeOnTrack(this.track.bones, farEndOf(zone, direction) - direction * INSIDE_M);
    const placed = sectionAt(this.track.sections, placeM);
    const { section } = placed;
    const label = labelOf(this.sections, section);
    const name = quoted(isBlockBrake(device) ? numberedName(label, placed, placeM) : label);
    const turnsBack = next && next.direction !== direction && isIn(zone, exit?.shared);
    const leaving = turnsBack ? `, and leave ${wayWord(next.direction)}` : '';
    if (isMovingTrack(section) && traitsOf(device).followsRoute && exit?.kind === 'carriage')
      this.add(section, `${motionWord(section)} on ${name}${leaving}`, 'carriage');
    else if (isStation(device) && isBoardingStation(this.sections, this.sections.indexOf(section)))
      this.add(section, `Board in ${name}`);
    else if (isStation(device)) this.add(section, `${stopTimeOf(device) > 0 ? 'Stop in' : 'Through'} ${name}`, 'stop');
    else if (stopTimeOf(device) > 0) this.add(section, `Stop on ${name}${leaving}`, 'stop');
    else if (isLaunch(device)) this.add(section, `${this.launchWords(zone, direction)} on ${name}`);
    else if (holdWords(device)) this.add(section, `${holdWords(device)} ${name}`);
  }

  private launchWords(zone: Zone, direction: Direction): string {
    const isAgain = this.launched.has(originalOf(zone));
    this.launched.add(originalOf(zone));
    if (direction < 0) return 'Launch backwards';
    return isAgain ? 'Launch again' : 'Launch';
  }

  private leave(leg: Leg, last?: Zone): void {
    const { exit, direction } = leg;
    const tip = this.sectionAt(farEndOf(leg, direction) - direction * INSIDE_M);
    const lastInside = exit && last && isIn(last, exit.shared) ? last : null;
    if (!exit) this.add(tip, 'The track ends');
    else if (exit.kind === 'lap') this.add(this.sections[0], 'Back to the start');
    else if (lastInside && traitsOf(lastInside.device).followsRoute) return;
    else if (exit.kind === 'dead-end') this.add(tip, `Up ${this.nameOf(tip)}, and roll back`);
    else if (exit.kind === 'rollback') {
      const fromM = lastInside ? farEndOf(lastInside, direction) : nearEndOf(exit.shared, direction);
      this.add(this.sectionAt(fromM + direction * INSIDE_M), 'Roll back');
    }
  }
}

/** Null for a device that only keeps the train at a speed. */
function holdWords(device: Device): string | null {
  if (isLift(device)) return 'Climb';
  if (traitsOf(device).stopsEveryTrain) return 'Hold on';
  return endsBlock(device) ? 'Wait if need be on' : null;
}

export function routeListOf(track: RoutedTrack): RouteList {
  const zones = routeZonesOf(track);
  const [steps, other = []] = track.network.laps.map((lap) => new LapReader(track, zones, lap).steps);
  const isShared = ({ text }: RouteStep): boolean => steps.some((step) => step.text === text);
  const isSet = ({ sectionId, setBy }: RouteStep): boolean =>
    steps.some((step) => step.sectionId === sectionId && step.setBy === setBy);
  const otherSteps = other
    .filter((step) => !isShared(step))
    .map((step) => (isSet(step) ? { text: step.text, sectionId: step.sectionId } : step));
  return { steps, otherSteps };
}
