// Explore and loose articles, among several coasters.
import { Vector3 } from 'three';
import { beforeAll, describe, expect, it } from 'vitest';
import { surroundingsOf } from '../../../shared/analysis/ride/surroundings';
import { articleSettingsOf, changeArticleSettings } from '../../../shared/design/edits/articleEdits';
import { markCoaster } from '../../../shared/design/edits/coasterEdits';
import { changeSettings } from '../../../shared/design/edits/edits';
import { DropSite } from '../../../shared/studies/articles/drop';
import { describeStruck } from '../../../shared/studies/articles/wording';
import { loadRapier } from '../../../shared/studies/physics/rapier';
import { designOf, device, G, LOSSLESS, oval, ride, station, straight } from '../../support/designs';
import { Visit } from '../../support/exploring';
import { expectNear } from '../../support/measure';
import { together } from '../../support/neighbours';
import { words } from '../../support/words';

beforeAll(loadRapier);

const train = { ...LOSSLESS, cars: 1, rowsPerCar: 1, seatsPerRow: 1 };
const line = (start) => designOf([straight(80)], { train, start: { speedMps: 10, ...start } });
const leaving = (design, offsetS) => changeSettings(design, 'operation', { dispatch: { group: 1, offsetS } });

describe('a phone that falls from one coaster', () => {
  const settings = articleSettingsOf(changeArticleSettings(designOf([]), { dragCoefficient: 0 }));
  const release = { article: settings, step: 60, row: 1, seat: 1, heldAt: 'side' };
  const flightIn = (design) => new DropSite(ride(design, surroundingsOf(design))).drop([release], settings)[0];
  const upper = leaving(line({ yM: 25 }), 0);

  function firstHitBelow(offsetS) {
    const [xM, fromM] = flightIn(upper).poses;
    const [hit] = flightIn(together({ Upper: upper, Lower: leaving(line({ xM, yM: 5 }), offsetS) })).hits;
    return { hit, fromM };
  }

  it('strikes the rider of another that keeps pace below', () => {
    const { hit } = firstHitBelow(0);
    expect(words(describeStruck(hit.struck))).toBe('the rider in row 1, seat 1 of “Lower”');
  });

  it('strikes that one’s track, where a parabola meets it, if its train leaves later', () => {
    const { hit, fromM } = firstHitBelow(5);
    expect(hit.struck).toMatchObject({ kind: 'track', neighbour: { name: 'Lower' } });
    expectNear(hit.placeM[1], 5, 0.5);
    expectNear(hit.struck.distanceM, 10 * (1 + Math.sqrt((2 * (fromM - hit.placeM[1])) / G)), 0.3);
  });
});

describe('an explorer', () => {
  const pair = together({ Red: line({ yM: 3 }), Blue: line({ xM: 12, yM: 3, headingDeg: 20 }) });
  // Blue's rails, 20 m along.
  const onBlue = new Vector3(12 + 20 * Math.sin(Math.PI / 9), 3, -20 * Math.cos(Math.PI / 9));

  it('jumps across to another coaster, and walks along its track', () => {
    const visit = new Visit(pair, 15);
    visit.aimAt(onBlue);
    visit.act('jump');
    visit.hold({}, 2);
    const { distanceM, neighbour } = visit.status.underfoot;
    expect(neighbour.name).toBe('Blue');
    expectNear(distanceM, 20, 1.5);
  });

  it('finds neither the track nor the train of one that is hidden', () => {
    const visit = new Visit(markCoaster(pair, 'c2', 'isHidden', true), 15);
    visit.aimAt(onBlue);
    expect(visit.status.aim?.surface.neighbour).toBeUndefined();
    expect(visit.step().trains).toHaveLength(1);
  });

  it('sees racers of unequal length leave together, lap after lap', () => {
    const circuit = (lengthM, xM) =>
      designOf(
        oval([station(), straight(lengthM, device('launch', { speedMps: 14 }))], device('brake', { speedMps: 9 })),
        {
          train,
          start: { xM },
        },
      );
    const visit = new Visit(together({ Red: leaving(circuit(30, 0), 2), Blue: leaving(circuit(70, 150), 0.5) }));
    const speeds = visit.hold({}, 130, ({ trains }) => trains.map(({ speedMps }) => speedMps));
    const [red, blue] = [0, 1].map((index) =>
      speeds.flatMap((now, step) => (now[index] > 0 && !(speeds[step - 1]?.[index] > 0) ? step / 60 : [])),
    );
    expect(red.length).toBeGreaterThan(2);
    for (const [lap, timeS] of red.entries()) expectNear(timeS - blue[lap], 1.5, 0.05);
  });
});
