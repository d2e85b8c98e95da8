import { describe, expect, it } from 'vitest';
import { validateDesign } from '../../../../shared/design/document/schema';
import { PALETTE } from '../../../../shared/tools/palette/palette';
import { addPiece, ghostOf } from '../../../../shared/tools/pieces/addPiece';
import { palettePictures } from '../../../../shared/tools/pieces/pictures';
import { designOf, frameOf, ride, straight, trackOf } from '../../../support/designs';
import { expectNear, maxOf, minOf, peakOf } from '../../../support/measure';

const approach = (speedMps, yM = 35) => designOf([straight(15), straight(15)], { start: { speedMps, yM } });

const SINGLE = Object.keys(PALETTE).filter((name) => 'draft' in PALETTE[name]);
/** A station would become the start of the ride, so no train meets it at speed. */
const PIECES = SINGLE.filter((name) => name !== 'station');

const CASES = [20, 27, 36].flatMap((speedMps) => PIECES.map((piece) => `${piece} at ${speedMps} m/s`));

/** A dive drop has to fall a long way at speed. */
const heightFor = (piece) => (piece === 'diveDrop' ? 140 : 35);

function expectSensibleForces(name) {
  const [piece, , speedMps] = name.split(' ');
  const design = validateDesign(
    addPiece(approach(Number(speedMps), heightFor(piece)), { piece, side: 'right', index: 1 }),
  );
  const { filtered, run } = ride(design, { endsAtRollback: true });
  expect(run.outcome).toBe(piece === 'spike' ? 'valleyed' : 'completed');
  expect(minOf(filtered.vertical)).toBeGreaterThan(-1.2);
  expect(maxOf(filtered.vertical)).toBeLessThan(4.6);
  expect(peakOf(filtered.lateral)).toBeLessThan(1.5);
  expect(peakOf(filtered.longitudinal)).toBeLessThan(1.5);
}

describe('a new piece', () => {
  it.each(CASES)('%s gives sensible forces', expectSensibleForces);

  const needsSpeed = (piece) =>
    ['Hills', 'Turns', 'Rolls', 'Inversions'].includes(PALETTE[piece].group) &&
    !['turn', 'helix', 'spike', 'heartlineRoll'].includes(piece);

  it.each(Object.keys(PALETTE).filter(needsSpeed))(
    '%s is refused to a train that only crawls, with the cause',
    (piece) => {
      expect(() => addPiece(approach(3), { piece, side: 'left', index: 1 })).toThrow(/speed/);
    },
  );

  it.each(SINGLE.filter((piece) => !needsSpeed(piece)))('%s can be built for a train that only crawls', (piece) => {
    const design = validateDesign(addPiece(approach(3), { piece, side: 'left', index: 1 }));
    expect(ride(design).forces.vertical.every(Number.isFinite)).toBe(true);
  });

  it('lands where its ghost showed it', () => {
    const placement = { piece: 'immelmann', side: 'left', index: 1 };
    const ghost = ghostOf(approach(26), placement);
    const track = trackOf(addPiece(approach(26), placement));
    const ghostEnd = frameOf({ bones: ghost }, ghost.lengthM).position;
    expectNear(ghostEnd.distanceTo(frameOf(track, track.sections[1].endM).position), 0, 0.01);
  });

  it('has a picture', () => {
    for (const [name, { left }] of Object.entries(palettePictures())) {
      expect(left.length, name).toBeGreaterThan(10);
      expect(left.flat().every(Number.isFinite), name).toBe(true);
    }
  });
});
