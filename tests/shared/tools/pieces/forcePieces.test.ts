import { describe, expect, it } from 'vitest';
import { sectionsOf } from '../../../../shared/design/edits/edits';
import { addPiece } from '../../../../shared/tools/pieces/addPiece';
import { designOf, ride, rulesOf, straight, trackOf } from '../../../support/designs';
import { feltIn } from '../../../support/forceSections';

const degrees = (radians) => (radians * 180) / Math.PI;

function added(piece, start, side = 'right') {
  const design = designOf([straight(15), straight(15)], { start: { speedMps: 26, yM: 60, ...start } });
  return addPiece(design, { piece, side, index: 1 });
}

describe('a force piece', () => {
  it.each([
    ['zeroGHill', 0],
    ['pullOut', -40],
    ['forceTurn', 0],
    ['forceLoop', 0],
  ])('%s ends level and upright, clear of itself', (piece, pitchDeg) => {
    const report = ride(added(piece, { pitchDeg }));
    const { pitchRad, bankRad } = report.track.sections[1].exitAttitude;
    expect(Math.abs(degrees(pitchRad))).toBeLessThan(1);
    expect(Math.abs(degrees(bankRad))).toBeLessThan(0.1);
    expect(rulesOf(report)).not.toContain('clearance');
  });

  it('floats the middle of six rows for two seconds over the 0 g hill', () => {
    const { vertical } = feltIn(added('zeroGHill'), 1, 3);
    expect(vertical.filter((g) => Math.abs(g) < 0.05).length / 60).toBeGreaterThan(2);
  });

  it.each(['left', 'right'])('rolls a banked entry upright when it is added to the %s', (side) => {
    const { bankRad } = trackOf(added('pullOut', { bankDeg: 40 }, side)).sections[1].exitAttitude;
    expect(Math.abs(degrees(bankRad))).toBeLessThan(3);
  });

  it('gives way to a blank section where the train is too slow', () => {
    expect(sectionsOf(added('forceLoop', { speedMps: 8 }))[1].name).toBe('Force section');
  });
});
