import { describe, expect, it } from 'vitest';
import { reviewSubjectOf } from '../../../../shared/analysis/review/cases';
import { review } from '../../../../shared/analysis/review/review';
import { validateDesign } from '../../../../shared/design/document/schema';
import { changeSection, changeSettings, sectionsOf } from '../../../../shared/design/edits/edits';
import { closeCircuit } from '../../../../shared/tools/circuit/closeCircuit';
import { designOf, device, liftLayout, oval, ride, section, station, straight } from '../../../support/designs';
import { stored } from '../../../support/park';
import { words } from '../../../support/words';

describe('Close circuit', () => {
  it('adds a banked return with a brake run, and leaves the rest alone', () => {
    const open = designOf(liftLayout());
    const { design, advice } = closeCircuit(open);
    expect(advice).toBeNull();
    expect(sectionsOf(design).slice(0, 5)).toEqual(sectionsOf(open));
    expect(sectionsOf(design).at(-1)).toMatchObject({ autoBank: { lateralG: 0 }, devices: [{ kind: 'brake' }] });
    expect(ride(design).summary).toMatchObject({ outcome: 'completed', findings: [] });
  });

  it('closes track that starts outside its plot as it would with no plot, and says so', () => {
    const open = designOf(liftLayout());
    const plot = {
      boundaryM: [
        [300, 0],
        [400, 0],
        [400, 90],
      ],
      heightCapM: null,
    };
    const { design, advice } = closeCircuit({ ...open, site: { ...open.site, plot } });
    expect(sectionsOf(design)).toEqual(sectionsOf(closeCircuit(open).design));
    expect([design.site.plot, words(advice)]).toEqual([plot, expect.stringContaining('starts outside the plot')]);
  });

  it('replaces a return that is already there', () => {
    const once = closeCircuit(designOf(liftLayout())).design;
    expect(closeCircuit(once).design).toEqual(once);
  });

  it('leaves a return alone that has been given a block brake', () => {
    const once = closeCircuit(designOf(liftLayout())).design;
    const blocked = changeSection(once, sectionsOf(once).at(-1).id, { devices: [device('blockBrake')] });
    expect(() => closeCircuit(blocked)).toThrow(/closed already, by “Return”/);
  });

  describe('for several trains', () => {
    const launched = () => [station(), straight(70, device('launch', { speedMps: 24 })), ...liftLayout().slice(3)];
    const running = (design, trains) => changeSettings(design, 'operation', { trains });

    it.each([
      ['a lift', 3, liftLayout],
      ['a launch', 3, launched],
    ])('after %s, lays the blocks that %i need, each with its own name', (_, trains, layout) => {
      const { design, advice } = closeCircuit(running(designOf(layout()), trains));
      const { findings, capacity, cases, brakes } = review(reviewSubjectOf(validateDesign(design).tracks[0]));
      expect(advice).toBeNull();
      expect(findings.filter(({ severity, rule }) => severity === 'error' || rule === 'weak-brake')).toEqual([]);
      expect(new Set(capacity.blocks.map(({ name }) => name)).size).toBe(trains + 1);
      expect(new Set(cases.map(({ reviewCase }) => reviewCase.label)).size).toBe(cases.length);
      expect(new Set(brakes.map(({ name }) => name)).size).toBe(brakes.length);
    });

    it('looks for no room for blocks where there is no station, and says that one is needed', () => {
      const open = designOf([straight(20), ...liftLayout().slice(1)], { start: { speedMps: 4 } });
      const { design, advice } = closeCircuit(running(open, 8));
      expect(sectionsOf(design).at(-1).devices).toMatchObject([{ kind: 'brake' }]);
      expect(words(advice)).toContain('8 trains need a closed circuit with a station');
    });

    it('lays them afresh when the number of trains has changed', () => {
      const kindsFor = (design, trains) =>
        sectionsOf(closeCircuit(running(design, trains)).design)
          .at(-1)
          .devices.map(({ kind }) => kind);
      const forThree = closeCircuit(running(designOf(liftLayout()), 3)).design;
      expect(kindsFor(forThree, 4)).toEqual(['blockBrake', 'blockBrake', 'blockBrake']);
      expect(kindsFor(forThree, 1)).toEqual(['brake']);
    });

    it('finds room for the blocks when a return is laid again for more trains', () => {
      const { design, advice } = closeCircuit(running(stored('firecrest'), 3));
      expect(sectionsOf(design).at(-1).devices).toMatchObject([{ kind: 'blockBrake' }, { kind: 'blockBrake' }]);
      expect(advice).toBeNull();
    });

    it('says so if a block brake earlier in the ride cannot stop a train', () => {
      const tooShort = { ...straight(16, device('blockBrake', { speedMps: 30 })), name: 'Mid-course' };
      const { advice } = closeCircuit(running(designOf([...liftLayout(), tooShort]), 3));
      expect(words(advice)).toMatch(/does not pass yet.*“Mid-course” cannot stop/);
    });
  });

  it('refuses a shuttle', () => {
    expect(() => closeCircuit(stored('pendulum'))).toThrow(/A shuttle turns back/);
  });

  it('lays a booster after a far brake run that leaves the train too slow to coast', () => {
    const open = designOf([...liftLayout(), { ...straight(60, device('brake')), name: 'Brakes' }]);
    const { design, advice } = closeCircuit(open);
    expect(words(advice)).toMatch(/“Brakes” leaves the train at 11 km\/h, too slow to coast home\. A booster/);
    expect(ride(design).run.outcome).toBe('completed');
    expect(sectionsOf(closeCircuit(design).design).at(-1).devices).toEqual(sectionsOf(design).at(-1).devices);
  });

  it('straightens a fast, flat turn before it turns for home', () => {
    const flatTurn = section('curve', { lengthM: 40, turnDeg: 60, bankDeg: 0, easeOutPercent: 0 });
    const { design } = closeCircuit(designOf([...liftLayout().slice(0, 3), flatTurn]));
    expect(
      sectionsOf(design)
        .slice(4)
        .map(({ kind }) => kind),
    ).toEqual(['straight', 'connector']);
  });

  it('says how much speed is needed, and that much is enough', () => {
    const launch = device('launch', { speedMps: 6 });
    const open = designOf([station(), straight(200, device('lift')), straight(40, launch)]);
    const { design, advice } = closeCircuit(open);
    expect(words(advice)).toContain('hasn’t the energy to get home');

    const neededMps = Number(/needs (\d+) km\/h/.exec(words(advice))[1]) / 3.6;
    const outcomeAt = (speedMps) => {
      const devices = [{ ...launch, speedMps }];
      return ride(changeSection(design, sectionsOf(design)[2].id, { devices })).run.outcome;
    };
    expect(outcomeAt(neededMps + 0.2)).toBe('completed');
    expect(outcomeAt(neededMps - 1.5)).not.toBe('completed');
  });

  it('says where the train stops if it never reaches the open end', () => {
    const { advice } = closeCircuit(designOf([station(), section('hill', { name: 'Too tall' }), straight(30)]));
    expect(words(advice)).toMatch(/stops before it reaches the return.*“Too tall”/);
  });

  it('carries the chain over the crest when the track ends on the lift', () => {
    const lift = section('ramp', { heightM: 35, exitPitchDeg: 35, devices: [device('lift')] });
    const { design, advice } = closeCircuit(designOf([station(), lift]));
    expect(words(advice)).toContain('chain');
    expect(ride(design).summary).toMatchObject({ outcome: 'completed', findings: [] });
  });

  it.each([
    ['no track', [], /no track to close/],
    ['a circuit', oval([station()]), /closed already/],
    ['a broken section', [station(), section('curve', { lengthM: 1, turnDeg: 360 })], /bends too tightly/],
  ])('declines %s', (_, sections, message) => {
    expect(() => closeCircuit(designOf(sections))).toThrow(message);
  });
});
