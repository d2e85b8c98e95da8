// Puts a piece from the palette in the place of some sections, and leaves the track after them where it is.
import { rideTrack } from '../analysis/report';
import type { Design, Section } from '../design/design';
import { changeSection, removeSections, sectionsOf } from '../design/edits';
import type { PieceName } from '../design/palette';
import { returnIndex } from '../design/returns';
import { hasStation } from '../design/stations';
import { InputError } from '../errors';
import { roundTo } from '../math/scalar';
import { groundOf } from '../park/ground';
import { type BuiltSection, buildTrack } from '../track/buildTrack';
import { SECTION_KINDS } from '../track/sections';
import { toDegrees } from '../units';
import { insertPiece } from './addPiece';
import { intrusionsBeyond } from './clearance';
import { excessBeyond } from './comfort';
import { joinGap } from './joinGap';
import { COMFORT, STALL_COST, UNDERGROUND_COST } from './openEnd';
import { consecutiveIndices, pinSections } from './pins';

/** To face a radian the wrong way takes about this much track to put right. */
const TURN_COST_M = 40;
/** How much better, in g, the ride must be with a connector for one to be added. */
const CONNECTOR_COST = 0.3;

/** `index` is that of the piece's last section. */
function missM({ tracks: [design] }: Design, index: number, { exitFrame: wanted }: BuiltSection): number {
  const sections = design.sections.slice(0, index + 1).map((section, at) => ({
    ...section,
    isSlack: at < index ? section.isSlack : undefined,
  }));
  const exit = buildTrack({ ...design, sections }).track?.sections[index]?.exitFrame;
  if (!exit) return Infinity;
  return exit.position.distanceTo(wanted.position) + TURN_COST_M * exit.orientation.angleTo(wanted.orientation);
}

/** The piece, turning as far as the track that it replaces did, if it has a turn to set. */
function turningLike(design: Design, section: Section, replaced: BuiltSection[]): Design[] {
  const { fields } = SECTION_KINDS[section.kind];
  if (!('turnDeg' in fields)) return [];
  const turnRad = replaced.reduce((sum, each) => sum + each.exitAttitude.headingRad - each.entryAttitude.headingRad, 0);
  const turnDeg = roundTo('side' in fields ? Math.abs(toDegrees(turnRad)) : toDegrees(turnRad), 1) + 0;
  return fields.turnDeg.schema.safeParse(turnDeg).success ? [changeSection(design, section.id, { turnDeg })] : [];
}

/** Roughly in g. */
function rideCost({ tracks: [design], site }: Design, fromM: number): number {
  const { track, problem } = buildTrack(design);
  if (!track) return Infinity;
  const report = rideTrack(design, track, problem, { endsAtRollback: true, operation: { trains: 1 } });
  const { lowestM } = intrusionsBeyond(track.bones, design.train.heartlineM, fromM, groundOf(site.terrain));
  const faults = (report.run.outcome === 'completed' ? 0 : STALL_COST) + (lowestM < 0 ? UNDERGROUND_COST : 0);
  return faults + excessBeyond(report, fromM, COMFORT);
}

/** Built from the pin before, so that a fault further back does not hide one here. */
function canBendTo({ tracks: [design] }: Design, index: number): boolean {
  const upToPin = design.sections.slice(0, index + 1);
  const from = upToPin.findLastIndex(({ pin }, at) => at === 0 || (pin && at < index));
  const { track, problem } = buildTrack({ ...design, sections: upToPin.slice(from) });
  return track !== null && (!problem || problem.sectionId === upToPin[index].id);
}

/** The piece bends to meet the pinned section at `index`, or else a connector joins the two: whichever rides better. */
function meetingPin(design: Design, index: number, fromM: number): Design {
  const bent = changeSection(design, sectionsOf(design)[index - 1].id, { isSlack: true });
  const joined = joinGap(design, index);
  const bentCost = canBendTo(bent, index) ? rideCost(bent, fromM) : Infinity;
  if (joined && rideCost(joined, fromM) + CONNECTOR_COST < bentCost) return joined;
  if (bentCost < Infinity) return bent;
  throw new InputError('No smooth way was found from the end of that piece to the track after it. Try another.');
}

export function replaceWithPiece(design: Design, ids: readonly string[], piece: PieceName): Design {
  const sections = sectionsOf(design);
  const { first, last } = consecutiveIndices(design, ids);
  if (last >= returnIndex(sections))
    throw new InputError('The return is what closes the circuit. Add the piece before it instead.');
  const replaced = buildTrack(design.tracks[0]).track?.sections.slice(first, last + 1) ?? [];
  const isBuilt = replaced.length === last - first + 1;
  const next = sections.at(last + 1);
  // A connector or a return finds its own way, and the start gives way to track before the station.
  const isLeadIn = last < sections.findIndex(hasStation) && !next?.pin && sections.at(-1)?.isSlack !== true;
  const isHeld = isBuilt && next && next.kind !== 'connector' && last + 1 < returnIndex(sections) && !isLeadIn;

  // The piece goes in first, so that it gets an id of its own.
  const held = isHeld ? pinSections(design, [next.id]) : design;
  const versions = (['right', 'left'] as const).flatMap((side) => {
    const added = removeSections(insertPiece(held, { piece, side, index: first }), ids);
    const section = sectionsOf(added)[first];
    const placed = changeSection(added, section.id, { pin: sections[first].pin });
    return [placed, ...(isBuilt ? turningLike(placed, section, replaced) : [])];
  });
  if (!isBuilt) return versions[0];
  const end = last + sectionsOf(versions[0]).length - sections.length;
  const missesM = versions.map((version) => roundTo(missM(version, end, replaced[replaced.length - 1]), 2));
  const nearest = versions[Math.max(0, missesM.indexOf(Math.min(...missesM)))];
  return isHeld ? meetingPin(nearest, end + 1, replaced[0].startM) : nearest;
}
