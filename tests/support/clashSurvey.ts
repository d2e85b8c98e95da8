// Seeded layouts of palette pieces that are sound but for a clash, and what Fix it makes of each.

import { range } from 'd3-array';
import { isError } from '../../shared/analysis/findings/fault';
import { faultKeyOf } from '../../shared/analysis/findings/finding';
import { rideDesign } from '../../shared/analysis/report/report';
import { buildTrack } from '../../shared/build/buildTrack';
import { unlessRefused } from '../../shared/core/errors';
import { validateDesign } from '../../shared/design/document/schema';
import { changeSection, changeSettings, sectionsOf } from '../../shared/design/edits/edits';
import { changeTerrain } from '../../shared/design/edits/siteEdits';
import { speedFollowerOf } from '../../shared/tools/banking/followSpeed';
import { closeCircuit } from '../../shared/tools/circuit/closeCircuit';
import { findFix } from '../../shared/tools/fix/findFix';
import { PALETTE } from '../../shared/tools/palette/palette';
import { addPiece } from '../../shared/tools/pieces/addPiece';
import { toSpline } from '../../shared/tools/reshape/toSpline';
import { withBuilding } from './buildings';
import { Chance } from './chance';
import { designOf, frameOf } from './designs';
import { reviewFindingsOf, timed } from './fixSurvey';

const CLASH_RULES = ['clearance', 'underground', 'ground-clearance', 'boundary', 'height-cap'];
const PIECES = Object.keys(PALETTE).filter(
  (name) => !/Basics|Devices|Forces|Water/.test(PALETTE[name].group) && name !== 'spike',
);
/** Of every ten clashes. */
const KINDS = 'track ground boundary track scenery ground track boundary scenery cap'.split(' ');

const isClash = ({ rule }) => CLASH_RULES.includes(rule);
const isWithTrack = ({ rule, values }) => rule === 'clearance' && values.obstacle.kind !== 'scenery';
const trackIn = (design) => buildTrack(design.tracks[0]).track;

function errorsOnRide({ tracks: [design], site }) {
  const { findings } = rideDesign(design, { site, checks: 'quick', endsAtRollback: true }).summary;
  return findings.filter(isError);
}

const withPiece = (design, piece, side) => addPiece(design, { piece, side, index: sectionsOf(design).length });

/**
 * Adds pieces at random, leaving out each that brings an error that is not allowed. Most turn one way, so that it
 * coils.
 */
function grown(design, count, chance, isAllowed = () => false, isDone = () => false) {
  const wanted = sectionsOf(design).length + count;
  const [usual, other] = chance.oneIn(2) ? ['left', 'right'] : ['right', 'left'];
  for (let tries = 0; tries < 3 * count && sectionsOf(design).length < wanted; tries++) {
    const piece = chance.oneIn(2.5) ? 'turn' : chance.pick(PIECES);
    const longer = unlessRefused(() => withPiece(design, piece, chance.oneIn(5) ? other : usual));
    const errors = longer && errorsOnRide(longer);
    if (!errors?.every(isAllowed)) continue;
    design = longer;
    if (isDone(errors)) break;
  }
  return design;
}

function opening(chance) {
  const start = { yM: Math.round(chance.between(3, 7)), headingDeg: Math.round(chance.between(0, 359)) };
  const lifted = withPiece(withPiece(designOf([], { start }), 'station', 'right'), 'lift', 'right');
  const raised = changeSection(lifted, sectionsOf(lifted)[1].id, { heightM: Math.round(chance.between(25, 48)) });
  return withPiece(raised, 'drop', 'right');
}

const placesOn = (track) => range(0, track.bones.lengthM, 2).map((atM) => frameOf(track, atM).position);

/** Each spoils a sound design. Riders reach about 1.5 m to the side of the rails and 2.2 m above them. */
const SPOILERS = {
  ground(design, chance) {
    if (chance.oneIn(2)) {
      const hills = { landform: 'hills', seed: chance.draws, hillHeightM: Math.round(chance.between(4, 12)) };
      return changeTerrain(design, hills);
    }
    const drop = sectionsOf(design)[2];
    const lowestM = Math.min(...placesOn(trackIn(design)).map(({ y }) => y));
    const deeperM = Math.round(10 * (lowestM + chance.between(-0.5, 2))) / 10;
    return speedFollowerOf(design)(changeSection(design, drop.id, { heightM: drop.heightM + deeperM }));
  },
  boundary(design, chance) {
    const places = placesOn(trackIn(design));
    const cut = chance.pick([0, 1, 2, 3]);
    const [west, north, east, south] = [-1, 1].flatMap((sign, half) =>
      ['x', 'z'].map((axis, at) => {
        const roomM = cut === 2 * half + at ? -chance.between(-1, 3) : chance.between(4, 12);
        return sign * (Math.max(...places.map((place) => sign * place[axis])) + roomM);
      }),
    );
    const boundaryM = [
      [west, north],
      [east, north],
      [east, south],
      [west, south],
    ];
    return changeSettings(design, 'plot', { boundaryM });
  },
  scenery(design, chance) {
    const track = trackIn(design);
    const { x, y, z } = frameOf(track, chance.between(track.sections[1].endM, track.bones.lengthM - 30)).position;
    const widthM = chance.between(3, 12);
    const sizeM = [widthM, Math.max(1, y + chance.between(-0.5, 8)), chance.between(3, 12)];
    const [xM, zM] = [x, z].map((atM) => atM + chance.between(-0.6, 0.6) * widthM);
    return withBuilding(design, { sizeM, xM, zM, headingDeg: chance.between(0, 90) });
  },
  cap(design, chance) {
    const topM = Math.max(...placesOn(trackIn(design)).map(({ y }) => y));
    return changeSettings(design, 'plot', { heightCapM: topM + chance.between(-1, 2) });
  },
};

/** Track clashes arise as they do for a designer: a piece from the palette runs into what is there. */
function candidate(kind, { isClosed, hasSpline }, chance) {
  let design = grown(opening(chance), 3 + Math.floor(chance.between(0, 4)), chance);
  if (kind === 'track') {
    design = grown(design, 6, chance, isWithTrack, (errors) => errors.length > 0);
    if (errorsOnRide(design).length === 0) return null;
    design = grown(design, 1, chance, isWithTrack);
  }
  if (hasSpline) {
    const from = 3 + Math.floor(chance.fraction() * (sectionsOf(design).length - 4));
    const ids = sectionsOf(design).map(({ id }) => id);
    design = toSpline(design, ids.slice(from, from + 2), false);
  }
  if (isClosed) design = closeCircuit(design).design;
  if (trackIn(design).bones.isClosed !== isClosed) return null;
  if (kind === 'track') return design;
  return errorsOnRide(design).length > 0 ? null : SPOILERS[kind](design, chance);
}

/** The first that is drawn whose review has errors, all of them clashes. Nothing says that it can be cured. */
export function seededClash(seed) {
  const chance = Object.assign(new Chance(), { seed });
  const kind = KINDS[seed % KINDS.length];
  const form = { isClosed: Math.floor(seed / KINDS.length) % 2 === 0, hasSpline: seed % 3 === 0 };
  for (;;) {
    const design = unlessRefused(() => candidate(kind, form, chance));
    const errors = design ? reviewFindingsOf(design).filter(isError) : [];
    if (errors.length > 0 && errors.every(isClash)) return { seed, kind, ...form, design, errors };
  }
}

/** Presses Fix it once, on the first clash, and reviews the result afresh. */
export function pressOnClash({ design, errors, isClosed }) {
  const { fix, refusal, cpuS } = timed(() => findFix(design, errors[0]));
  if (!fix) return { isCleared: false, cpuS, refusal };
  const fixed = validateDesign(fix.design);
  const left = reviewFindingsOf(fixed).filter(isError).map(faultKeyOf);
  const known = errors.map(faultKeyOf);
  const isHarmful = left.some((key) => !known.includes(key)) || trackIn(fixed).bones.isClosed !== isClosed;
  const isCleared = !isHarmful && !left.includes(known[0]);
  return { cpuS, changes: fix.changes, isHarmful, isCleared, isClean: left.length === 0 };
}
