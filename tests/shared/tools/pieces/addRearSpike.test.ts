import { describe, expect, it } from 'vitest';
import { sectionsOf } from '../../../../shared/design/edits/edits';
import { addPiece } from '../../../../shared/tools/pieces/addPiece';
import { addRearSpike } from '../../../../shared/tools/pieces/addRearSpike';
import { designOf, frameOf, oval, ride, station, trackOf } from '../../../support/designs';

function built(steps) {
  return steps.reduce((design, step) => {
    if (step === 'rear') return addRearSpike(design);
    return addPiece(design, { piece: step, side: 'right', index: sectionsOf(design).length });
  }, designOf([]));
}

describe('a rear spike', () => {
  it.each([
    'station launch loop spike rear',
    'station launch rear spike',
    'station swingLaunch spike rear',
    'station swingLaunch rear spike',
  ])('makes a working shuttle of: %s', (steps) => {
    const { summary } = ride(built(steps.split(' ')));
    expect(summary).toMatchObject({ outcome: 'completed', endsInStation: true, findings: [] });
    expect(summary.g.vertical.max).toBeLessThan(4.6);
  });

  it('leaves the station where it was', () => {
    const design = designOf([station()], { start: { xM: 7, zM: -4, headingDeg: 30 } });
    const track = trackOf(addRearSpike(design));
    const { position } = frameOf(track, track.sections[3].startM);
    expect(position.distanceTo({ x: 7, y: 3, z: -4 })).toBeLessThan(1e-3);
  });

  it('declines a circuit, and a second spike', () => {
    expect(() => addRearSpike(designOf(oval([station()])))).toThrow(/circuit/);
    expect(() => built(['station', 'rear', 'rear'])).toThrow(/already/);
  });
});
