import { expect, it } from 'vitest';
import { changeSettings, sectionsOf } from '../../../../shared/design/edits/edits';
import { routeListOf } from '../../../../shared/report/shown/routeList';
import { newFaultIn, seriousFindingsIn } from '../../../../shared/tools/checks/newFault';
import { RiddenTrack } from '../../../../shared/tools/checks/riddenTrack';
import { closeCircuit } from '../../../../shared/tools/circuit/closeCircuit';
import { replaceWithPiece } from '../../../../shared/tools/circuit/replaceWithPiece';
import { addPiece } from '../../../../shared/tools/pieces/addPiece';
import { ride, trackOf } from '../../../support/designs';
import { expectNear } from '../../../support/measure';
import { fromPalette, named, namesIn } from '../../../support/paletteRides';
import { stored } from '../../../support/park';
import { words } from '../../../support/words';

it.each(['deadEnd', 'turntable'])('a %s after a dead end brings the train home forwards, with no fault', (piece) => {
  const { design } = closeCircuit(fromPalette(['station', 'deadEnd', piece]));
  expect(seriousFindingsIn(design)).toEqual([]);
  expect(ride(design).run.outcome).toBe('completed');
});

it('drive tyres take a slow train home from near the station', () => {
  const { design, advice } = closeCircuit(fromPalette(['station', 'turntable']));
  expect(words(advice)).toMatch(/too slow to coast home\. Drive tyres/);
  expect(sectionsOf(closeCircuit(design).design).at(-1).devices).toEqual(sectionsOf(design).at(-1).devices);
});

it('a turntable does not turn round a train that faces forwards, or that is turned further on', () => {
  const twice = fromPalette(['station', 'deadEnd', 'deadEnd']);
  for (const index of [1, namesIn(twice).indexOf('Backwards curve') + 1, sectionsOf(twice).length])
    expect(named(addPiece(twice, { piece: 'turntable', side: 'right', index }), 'Turntable').leavesBy).toBe('farEnd');
});

it('a train comes home at speed from a far block brake, and the route numbers the blocks of its return', () => {
  const open = changeSettings(fromPalette(['station', 'switchLaunch', 'blockBrake']), 'operation', { trains: 4 });
  const { design } = closeCircuit(open);
  expect(seriousFindingsIn(design)).toEqual([]);
  const ridden = RiddenTrack.of(design.tracks[0]);
  // Drive tyres go at 3 m/s.
  expect(ridden.speedAt(ridden.track.bones.lengthM - 100)).toBeGreaterThan(9);
  expect(routeListOf(trackOf(design)).steps.slice(-3, -1)).toMatchObject([
    { text: 'Wait if need be on “Return, block 1”' },
    { text: 'Wait if need be on “Return, block 2”' },
  ]);
});

it('two platforms come in from the side, where the ride lies behind its station', () => {
  const before = stored('firecrest');
  const after = replaceWithPiece(before, [sectionsOf(before)[0].id], 'twoPlatforms');
  expect(newFaultIn(after, before)).toBeNull();
  const [was, is] = [before, after].map((design) => trackOf(design).sections.at(-2).exitFrame.position);
  expectNear(is.distanceTo(was), 0, 1e-3);
  expect(trackOf(after).bones.isClosed).toBe(true);
});
