// The track from above, and unrolled from the side.

import { range } from 'd3-array';
import { Color } from 'three';
import type { AnyFinding, Report } from '../../analysis';
import { isError } from '../../analysis';
import { type Conversion, extremesOf, lerp, UNITS, type Units } from '../../core';
import { Frame, frameAt, posedFrameAt, stepsOnSegments } from '../../geometry';
import { posesOf } from '../../structure';
import {
  area,
  badge,
  COLOURS,
  chart,
  dot,
  FULL_WIDTH,
  figure,
  label,
  line,
  type Point,
  type Projection,
  rangeOf,
  ticksOf,
} from './chart';
import { type Content, html, type Markup } from './markup';

const SAMPLES = 900;
/** The plan is drawn in pieces of this many samples, lowest first, so that crossings pass the right way over. */
const PIECE_SAMPLES = 6;
export const PLAN = { height: 330, margin: 24 };
const BADGE_SPACING = 16;
const PROFILE_HEIGHT = 150;
const MOVED = '#e8892b';
const HEIGHT_COLOURS = [new Color('#8fc7e8'), new Color('#0b2a5b')];

/** A list for each segment. */
const distancesOn = ({ track }: Pick<Report, 'track'>): number[][] => stepsOnSegments(track.bones, SAMPLES);

type Rails = Frame['position'][];

const onPlan = (rails: Rails): Point[] => rails.map(({ x, z }) => [x, z]);

/** The two ends of each piece of moving track, at the far end of its motion. */
function movedRailsOf({ track: { bones, network } }: Report): { distancesM: number[]; rails: Rails }[] {
  return (network?.carriages ?? []).map((carriage) => {
    const [pose] = posesOf(bones, carriage).slice(-1);
    const distancesM = [pose.startM, pose.endM];
    return { distancesM, rails: distancesM.map((atM) => posedFrameAt(bones, pose, atM, new Frame()).position) };
  });
}

const movedNote = (moved: readonly unknown[]): string =>
  moved.length > 0 ? '. Orange is where moving track goes' : '';

const railsAt = ({ track }: Pick<Report, 'track'>, distanceM: number): Frame['position'] =>
  frameAt(track.bones, distanceM, new Frame()).position;

/** Sections go by number and findings by letter, here and in the tables. */
export function findingLetter(index: number): string {
  return (index >= 26 ? findingLetter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

/**
 * A section's badge is left out where it would cover a finding's. A finding's that would cover another becomes a dot.
 */
function badges(report: Report, findings: readonly AnyFinding[], placeAt: (distanceM: number) => Point): Content {
  const taken: Point[] = [];
  const claim = ([x, y]: Point): boolean => {
    const isFree = taken.every(([otherX, otherY]) => Math.hypot(x - otherX, y - otherY) >= BADGE_SPACING);
    if (isFree) taken.push([x, y]);
    return isFree;
  };
  const faults = findings.map((finding, index) => {
    const place = placeAt(finding.distanceM ?? 0);
    const colour = isError(finding) ? COLOURS.limit : COLOURS.lateral;
    return claim(place) ? { over: badge(place, findingLetter(index), colour) } : { under: dot(place, colour) };
  });
  const sections = report.track.sections.map(({ startM, endM }, index) => {
    const place = [0.5, 0.25, 0.75].map((share) => placeAt(lerp(startM, endM, share))).find(claim);
    return place && badge(place, index + 1, COLOURS.plain);
  });
  return [faults.map(({ under }) => under), sections, faults.map(({ over }) => over)];
}

/** To scale, and turned a quarter if that lets it be drawn larger. */
export function planProjection(places: Point[]): { project: Projection; unitsPerM: number; north: string } {
  const [east, south] = [0, 1].map((axis) => extremesOf(places.map((place) => place[axis])));
  const [widthM, depthM] = [east, south].map(({ min, max }) => Math.max(10, max - min));
  const isTurned = depthM > widthM;
  const unitsPerM = Math.min(
    (FULL_WIDTH - 2 * PLAN.margin) / Math.max(widthM, depthM),
    (PLAN.height - 2 * PLAN.margin) / Math.min(widthM, depthM),
  );
  const project: Projection = ([xM, zM]) => {
    const right = unitsPerM * (xM - (east.min + east.max) / 2);
    const down = unitsPerM * (zM - (south.min + south.max) / 2);
    return [FULL_WIDTH / 2 + (isTurned ? -down : right), PLAN.height / 2 + (isTurned ? right : down)];
  };
  return { project, unitsPerM, north: isTurned ? 'to the right' : 'up' };
}

/** A round length for a plan's scale bar, in shown units. */
export const scaleLengthOf = (unitsPerM: number, factor: number): number =>
  ticksOf({ min: 0, max: (FULL_WIDTH / unitsPerM) * factor }, 12)[1];

export function scaleBar(unitsPerM: number, { factor, symbol }: Conversion): Markup {
  const length = scaleLengthOf(unitsPerM, factor);
  const [left, right, y] = [2, 2 + (length / factor) * unitsPerM, PLAN.height - 5];
  const bar = html`<path d="M${left} ${y}H${right.toFixed(1)}" stroke="${COLOURS.plain}" stroke-width="2"/>`;
  return html`${bar}${label([right + 5, y], `${length} ${symbol}`, 'start')}`;
}

export function planPlot(report: Report, findings: readonly AnyFinding[], units: Units = UNITS.metric): Markup {
  const railsOf = (coaster: Pick<Report, 'track'>): Rails[] =>
    distancesOn(coaster).map((distancesM) => distancesM.map((distanceM) => railsAt(coaster, distanceM)));
  const segments = railsOf(report);
  const moved = movedRailsOf(report).map(({ rails }) => onPlan(rails));
  const boundary = report.plot.boundaryM ?? [];
  const keepOuts = report.plot.keepOuts ?? [];
  const neighbours = report.neighbours.coasters.flatMap(railsOf).map(onPlan);
  const places = [...onPlan(segments.flat()), ...moved.flat(), ...boundary, ...neighbours.flat()];
  const { project, unitsPerM, north } = planProjection(places);
  const { min, max } = extremesOf(segments.flat().map(({ y }) => y));
  const pieces = segments
    .flatMap((rails) =>
      range(0, rails.length - 1, PIECE_SAMPLES).map((first) => rails.slice(first, first + PIECE_SAMPLES + 1)),
    )
    .sort(([one], [other]) => one.y - other.y)
    .map((rails) => {
      const colour = HEIGHT_COLOURS[0].clone().lerpHSL(HEIGHT_COLOURS[1], (rails[0].y - min) / Math.max(1, max - min));
      return line(onPlan(rails), project, `#${colour.getHexString()}`, 3.5);
    });
  const others = neighbours.length > 0 ? '. Other coasters are grey' : '';
  return figure(`Plan. Darker is higher, and north is ${north}${others}${movedNote(moved)}`, FULL_WIDTH, PLAN.height, [
    keepOuts.map((each) =>
      each.kind === 'path'
        ? line(each.cornersM, project, '#e0d8cc', each.widthM * unitsPerM)
        : area(each.cornersM, project, COLOURS.limit, 0.15),
    ),
    boundary.length > 0 && line([...boundary, boundary[0]], project, COLOURS.limit, 0.8),
    neighbours.map((points) => line(points, project, '#c3c9d4', 2)),
    pieces,
    moved.map((points) => line(points, project, MOVED, 1.6)),
    badges(report, findings, (distanceM) => {
      const { x, z } = railsAt(report, distanceM);
      return project([x, z]);
    }),
    scaleBar(unitsPerM, units.of('m')),
  ]);
}

export function profilePlot(report: Report, findings: readonly AnyFinding[], units: Units = UNITS.metric): Markup {
  const { factor, symbol } = units.of('m');
  const shown = (distanceM: number, levelM: number): Point => [distanceM * factor, levelM * factor];
  const segments = distancesOn(report).map((distancesM) => {
    const rails = distancesM.map((distanceM) => railsAt(report, distanceM));
    return {
      distancesM,
      heightsM: rails.map(({ y }) => y),
      groundM: rails.map(({ x, z }) => report.ground.heightAt(x, z)),
    };
  });
  const moved = movedRailsOf(report).map(({ distancesM, rails }) => ({
    distancesM,
    heightsM: rails.map(({ y }) => y),
  }));
  const along = (distancesM: number[], levelsM: number[]): Point[] =>
    levelsM.map((levelM, index) => shown(distancesM[index], levelM));
  const x = { min: 0, max: report.track.bones.lengthM * factor };
  const levelsM = [
    ...segments.flatMap(({ heightsM, groundM }) => [heightsM, groundM]),
    ...moved.map(({ heightsM }) => heightsM),
  ];
  const { min, max } = rangeOf(levelsM, [0, 10]);
  const y = { min: min * factor, max: max * factor };
  const frame = { caption: `Profile. Height against distance along the rails, ${symbol}${movedNote(moved)}`, x, y };
  return chart({ ...frame, width: FULL_WIDTH, height: PROFILE_HEIGHT }, (project) => [
    segments.map(({ distancesM, heightsM, groundM }) => {
      const [top, bottom] = [along(distancesM, heightsM), along(distancesM, groundM)];
      return [
        area([...top, ...bottom.toReversed()], project, COLOURS.vertical, 0.1),
        line(bottom, project, '#6f8f5a'),
        line(top, project, '#0b2a5b', 1.6),
      ];
    }),
    moved.map(({ distancesM, heightsM }) => line(along(distancesM, heightsM), project, MOVED, 1.6)),
    badges(report, findings, (distanceM) => project(shown(distanceM, railsAt(report, distanceM).y))),
  ]);
}
