import { describe, expect, it } from 'vitest';
import { reviewSubjectOf } from '../../../../shared/analysis/review/cases';
import { review } from '../../../../shared/analysis/review/review';
import { validateDesign } from '../../../../shared/design/document/schema';
import { changeSection, changeSettings, insertSections, sectionsOf } from '../../../../shared/design/edits/edits';
import { stopSettingOf, switchSettingOf } from '../../../../shared/design/edits/routeEdits';
import { TRAIN_PRESETS } from '../../../../shared/dynamics/train/trainPresets';
import { railLengthOf, segmentsOf } from '../../../../shared/geometry/bones';
import { approachAfter } from '../../../../shared/tools/checks/riddenTrack';
import { addSwitchAfter, rejoinBranch } from '../../../../shared/tools/circuit/branching';
import { closeCircuit } from '../../../../shared/tools/circuit/closeCircuit';
import { replaceWithPiece } from '../../../../shared/tools/circuit/replaceWithPiece';
import { PALETTE } from '../../../../shared/tools/palette/palette';
import { addPiece, ghostOf } from '../../../../shared/tools/pieces/addPiece';
import { addElement, elementFrom } from '../../../../shared/tools/pieces/ownElements';
import { pinSections } from '../../../../shared/tools/reshape/pins';
import { designOf, G, LOSSLESS, ride, rulesOf, section, station, straight, trackOf } from '../../../support/designs';
import { expectNear } from '../../../support/measure';
import { fromPalette, named, namesIn, withPieces } from '../../../support/paletteRides';

const ASSEMBLIES = Object.keys(PALETTE).filter((name) => 'drafts' in PALETTE[name]);
const PRESETS = Object.keys(TRAIN_PRESETS);
const LEADS = [['station'], ['station', 'launch'], ['station', 'lift'], ['station', 'launch', 'pitchUp']];

const reviewedRules = (design) =>
  review(reviewSubjectOf(validateDesign(design).tracks[0])).findings.map(({ rule }) => rule);
const exitOf = (design, id) => trackOf(design).sections.find(({ section }) => section.id === id).exitFrame.position;

function expectUnmoved(before, after, sections = sectionsOf(before)) {
  for (const { id } of sections) expectNear(exitOf(after, id).distanceTo(exitOf(before, id)), 0, 1e-3);
}

describe('a piece with a switch or moving track', () => {
  // The `switchPieces` survey tries every piece with every train and lead.
  it.each(ASSEMBLIES.map((piece, index) => [piece, PRESETS[index % PRESETS.length], LEADS[index % LEADS.length]]))(
    '%s brings no finding for a %s train after %j',
    (piece, preset, lead) => {
      expect(reviewedRules(fromPalette([...lead, piece], TRAIN_PRESETS[preset].train))).toEqual([]);
    },
  );

  it('the swing launch works backwards', () => {
    expect(reviewedRules(fromPalette(['station', 'deadEnd', 'switchLaunch']))).toEqual([]);
  });

  it.each([0, 1, 2, 3])('the swing launch works with %i swings', (swings) => {
    const design = fromPalette(['station', 'switchLaunch']);
    const report = ride(switchSettingOf(named(design, 'Fast switch')).changeTo(swings)(design));
    expect(rulesOf(report)).toEqual([]);
    const signs = [...report.run.speedMps].map(Math.sign).filter((sign) => sign !== 0);
    expect(signs.filter((sign, step) => step > 0 && sign !== signs[step - 1])).toHaveLength(2 * swings);
  });

  it('the dead end keeps the train for the time that its route is given, and no longer', () => {
    const design = fromPalette(['station', 'deadEnd']);
    const longer = stopSettingOf(named(design, 'Dead end')).changeTo(13)(design);
    expectNear(ride(longer).summary.durationS - ride(design).summary.durationS, 10, 0.05);
  });

  it('goes to the left as the mirror image of the right', () => {
    const [left, right] = ['left', 'right'].map((side) =>
      addPiece(fromPalette(['station']), { piece: 'twoPlatforms', side, index: 1 }),
    );
    const [one, other] = [left, right].map((design) => exitOf(design, named(design, 'Platform B').id));
    expect(other.x).toBeGreaterThan(10);
    expectNear(one.x, -other.x, 1e-6);
  });

  it('shows all of its rails in its ghost', () => {
    const [design, placement] = [fromPalette(['station']), { piece: 'switchLaunch', side: 'right', index: 1 }];
    const ghost = ghostOf(design, placement);
    expect(segmentsOf(ghost)).toHaveLength(3);
    const addedM = railLengthOf(trackOf(addPiece(design, placement)).bones) - trackOf(design).bones.lengthM;
    expectNear(railLengthOf(ghost), addedM, 0.01);
  });

  it('is no place to start a ride, if it is an unload platform', () => {
    expect(() => fromPalette(['unloadPlatform'])).toThrow(/after the station/);
  });

  it('is saved as an element with its branch', () => {
    const design = fromPalette(['station', 'twoPlatforms']);
    const element = elementFrom(design, [named(design, 'Platform switch').id], 'Mine');
    const added = addElement(fromPalette(['station', 'brake']), element, { side: 'right', index: 2 }).design;
    expect(namesIn(added).slice(2)).toEqual(namesIn(design).slice(2));
    expect(trackOf(added).network.switches).toHaveLength(2);
  });
});

describe('the approach to the next piece', () => {
  const lastApproach = (design) => approachAfter(design.tracks[0], sectionsOf(design).length);
  const start = { yM: 30 };

  it('is from where moving track has gone, at the speed of its tyres', () => {
    const at = lastApproach(designOf([station(), section('elevator', { liftM: 12, speedMps: 2 })], { start }));
    expectNear(at.heightM, 42, 1e-6);
    expectNear(at.speedMps, 2, 0.1);
  });

  it('is straight down after tilt track, with the speed of a fall from its middle', () => {
    const tilted = [station(), section('tiltTrack', { lengthM: 40 })];
    const at = lastApproach(designOf(tilted, { start, train: LOSSLESS }));
    expectNear(at.pitchDeg, -90, 1e-6);
    expectNear(at.heightM, 10, 1e-6);
    expectNear(at.speedMps, Math.sqrt(2 * G * 20), 0.3);
  });

  it('has the speed of the roll back, after a dead end', () => {
    const design = fromPalette(['station', 'launch', 'deadEnd'], LOSSLESS);
    const fallM = exitOf(design, named(design, 'Dead end').id).y - exitOf(design, named(design, 'Station').id).y;
    // The middle of the train stands about 8 m down a slope of 25°.
    expectNear(lastApproach(design).speedMps, Math.sqrt(2 * G * (fallM - 8 * Math.sin(0.436))), 0.3);
    expect(rulesOf(ride(withPieces(design, 'hill')))).toEqual([]);
  });

  it('has the speed of the backward pass, on the way to a spike', () => {
    const design = fromPalette(['station', 'switchLaunch'], LOSSLESS);
    const index = namesIn(design).indexOf('Spike');
    expectNear(approachAfter(design.tracks[0], index).speedMps, 27.5 * Math.sqrt(2 / 3), 0.3);
  });
});

describe('a switch at a join', () => {
  const flowing = fromPalette(['station', 'launch', 'hill', 'turn', 'straight', 'speedHill']);

  it.each(['Launch', 'Airtime hill', 'Banked turn', 'Speed hill'])('moves no rails, after %s', (name) => {
    const switched = addSwitchAfter(flowing, named(flowing, name).id, 'left');
    expect(namesIn(switched).slice(namesIn(flowing).indexOf(name) + 1)[0]).toBe('Switch');
    expectUnmoved(flowing, switched);
  });

  it('takes over a pin', () => {
    const pinned = pinSections(flowing, [named(flowing, 'Straight').id]);
    const bent = changeSection(pinned, named(pinned, 'Banked turn').id, { turnDeg: 85 });
    expectUnmoved(bent, addSwitchAfter(bent, named(bent, 'Banked turn').id, 'right'));
  });

  describe('with a branch round the brakes of open track', () => {
    const braked = fromPalette(['station', 'launch', 'brake', 'turntable']);
    const switched = addSwitchAfter(braked, named(braked, 'Launch').id, 'right');
    const rejoined = (design) => rejoinBranch(design, named(design, 'Switch').id, named(design, 'Drive tyres').id);

    it('trims the train to the speed of the main line', () => {
      const { design, advice } = rejoined(switched);
      expect(named(design, 'Rejoin').devices).toMatchObject([{ kind: 'trim' }]);
      expect(advice).toBeNull();
    });

    it('tells of a fault that no connector can cure', () => {
      const flatTurn = section('turn', { turnDeg: 90, radiusM: 10, bankDeg: 0, transitionM: 6 });
      const harsh = insertSections(switched, namesIn(switched).indexOf('End of branch'), [flatTurn]);
      expect(rejoined(harsh).advice).not.toBeNull();
    });
  });

  it('rejoins by a connector, and both ways are then ridden', () => {
    const line = fromPalette(['station', 'launch']);
    const main = ['First', 'Second', 'Third'].map((name) => ({ ...straight(80), name }));
    const circuit = closeCircuit(insertSections(line, 2, main)).design;
    const switched = addSwitchAfter(circuit, named(circuit, 'Launch').id, 'left');
    const branch = named(switched, 'Branch curve').id;
    const joined = rejoinBranch(switched, branch, named(switched, 'Second').id).design;
    expectUnmoved(circuit, joined);
    expectNear(
      exitOf(joined, named(joined, 'Rejoin').id).distanceTo(exitOf(joined, named(joined, 'Second').id)),
      0,
      1e-3,
    );
    expect(trackOf(joined).network.laps).toHaveLength(2);
    expect(reviewedRules(joined)).toEqual(reviewedRules(circuit));

    const later = rejoinBranch(joined, branch, named(joined, 'Third').id).design;
    expect(namesIn(later).slice(4, 10)).toEqual(['Rejoin', 'End of branch', 'First', 'Second', 'Third', 'Merge']);
    expect(() => rejoinBranch(joined, branch, named(joined, 'Station').id)).toThrow(/further on/);
  });
});

it('two platforms take the place of the first station, and leave the ride where it is', () => {
  const open = fromPalette(['station', 'lift', 'drop', 'hill', 'turn']);
  const circuit = closeCircuit(open).design;
  const replaced = replaceWithPiece(circuit, [named(circuit, 'Station').id], 'twoPlatforms');
  expectUnmoved(circuit, replaced, sectionsOf(open).slice(1));
  const running = changeSettings(replaced, 'operation', { trains: 3 });
  expect(reviewedRules(running)).toEqual([]);
  expect(ride(running).circulation.capacity.trains).toBe(3);
});
