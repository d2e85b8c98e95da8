import fc from 'fast-check';
import { Ray, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { changeSite, changeTerrain } from '../../../shared/design/edits/siteEdits';
import { readDesign, writeDesign } from '../../../shared/formats/coaster/coasterFile';
import { groundOf } from '../../../shared/site/ground';
import { groundHit } from '../../../shared/site/groundHit';
import { levelsOf } from '../../../shared/site/heightmap';
import { dab, digOut } from '../../../shared/tools/land/sculpt';
import { addPiece } from '../../../shared/tools/pieces/addPiece';
import { designOf, device, frameOf, section, station, straight, trackOf } from '../../support/designs';
import { drawnViewOf, HILLS, stored, terrainOf } from '../../support/park';

const SEEDED = { seed: 4, numRuns: 60 };
const coordinate = fc.integer({ min: -600, max: 600 });

const withDab = (terrain, [x, z], values) => ({
  ...terrain,
  patches: dab(terrain, { centre: new Vector3(x, 0, z), radiusM: 40, riseM: 10, ...values }),
});

function heightmapOf(columns, rows, greyAt, placement = {}) {
  const greys = Array.from({ length: columns * rows }, (_, pixel) =>
    greyAt(pixel % columns, Math.floor(pixel / columns)),
  );
  const place = { widthM: 400, xM: 0, zM: 0, headingDeg: 0, lowM: 0, highM: 40, ...placement };
  return { name: 'map.png', ...levelsOf({ columns, rows, greys }), ...place };
}

describe('seeded hills', () => {
  const heightsOf = (terrain) =>
    Array.from({ length: 900 }, (_, at) => groundOf(terrain).heightAt(200 + 37 * (at % 30), at * 1.3));

  it('are the same for a seed, and differ between seeds', () => {
    expect(heightsOf({ ...HILLS })).toEqual(heightsOf(HILLS));
    expect(heightsOf({ ...HILLS, seed: 8 })).not.toEqual(heightsOf(HILLS));
  });

  it('are about as high as they are said to be, and leave the origin level', () => {
    const heightsM = heightsOf(HILLS);
    const reliefM = Math.max(...heightsM) - Math.min(...heightsM);
    expect(reliefM).toBeGreaterThan(0.7 * HILLS.hillHeightM);
    expect(reliefM).toBeLessThan(1.6 * HILLS.hillHeightM);
    expect(groundOf(HILLS).heightAt(10, -15)).toBeCloseTo(0, 9);
  });

  it('stop a ray where it meets them', () => {
    const ground = groundOf(HILLS);
    fc.assert(
      fc.property(coordinate, coordinate, (x, z) => {
        const target = new Vector3(x, ground.heightAt(x, z), z);
        const eye = target.clone().add(new Vector3(150, 300, -100));
        expect(groundHit(ground, new Ray(eye, target.clone().sub(eye).normalize())).distanceTo(target)).toBeLessThan(
          0.02,
        );
      }),
      SEEDED,
    );
    expect(groundHit(ground, new Ray(new Vector3(0, 100, 0), new Vector3(0, 1, 0)))).toBeNull();
  });
});

describe('a brush', () => {
  it('raises its centre by its rise, falls off to nothing at its rim, and is undone by lowering', () => {
    fc.assert(
      fc.property(coordinate, coordinate, (column, row) => {
        const [x, z] = [4 * column, 4 * row];
        const raised = withDab(terrainOf(), [x, z]);
        const heights = [0, 20, 40].map((offM) => groundOf(raised).heightAt(x - offM, z));
        expect(heights).toEqual([10, 5, 0]);
        expect(
          withDab(raised, [x, z], { riseM: -10 })
            .patches.flatMap(({ risesCm }) => risesCm)
            .every((cm) => Math.abs(cm) <= 1),
        ).toBe(true);
      }),
      SEEDED,
    );
  });

  it('flattens hills to a level, from above and below, and goes no farther', () => {
    const ground = groundOf(withDab(HILLS, [300, 300], { radiusM: 120, riseM: 100, levelM: 2 }));
    for (const offM of [-50, -20, 0, 30, 55]) expect(ground.heightAt(300 + offM, 300)).toBeCloseTo(2, 1);
  });

  it('leaves the terrain that it was given as it was', () => {
    const first = withDab(terrainOf(), [0, 0]);
    const before = structuredClone(first);
    withDab(first, [8, 8]);
    expect(first).toEqual(before);
  });

  it('refuses more ground than a design can hold', () => {
    expect(() => withDab(terrainOf(), [0, 0], { radiusM: 1400 })).toThrow('At most 4.2 km²');
  });
});

describe('a heightmap', () => {
  const eastwardRamp = (column) => 1000 + column;

  it('spans its stated width and heights, however little of its range it uses', () => {
    const ground = groundOf(
      terrainOf({ heightmap: heightmapOf(41, 21, eastwardRamp, { xM: 100, lowM: -10, highM: 30 }) }),
    );
    for (const xM of [-100, 0, 140, 300]) expect(ground.heightAt(xM, 60)).toBeCloseTo(-10 + (xM + 100) / 10, 2);
    expect(ground.heightAt(500, 0)).toBe(0);
  });

  it('has its top to the north, and turns clockwise with its heading', () => {
    const lightAtTop = (_, row) => -row;
    const heightAt = (headingDeg, xM, zM) =>
      groundOf(terrainOf({ heightmap: heightmapOf(9, 9, lightAtTop, { headingDeg }) })).heightAt(xM, zM);
    expect(heightAt(0, 0, -200)).toBeCloseTo(40, 2);
    expect(heightAt(90, 200, 0)).toBeCloseTo(40, 2);
  });

  it('is averaged down to its limit', () => {
    const heightmap = heightmapOf(1028, 400, (column, row) => column + 300 * (row % 2));
    expect([heightmap.columns, heightmap.rows]).toEqual([257, 100]);
    expect(groundOf(terrainOf({ heightmap })).heightAt(100, 12)).toBeCloseTo(30, 1);
  });

  it('of one shade is declined', () => {
    expect(() => heightmapOf(5, 5, () => 128)).toThrow('all one shade');
  });
});

describe('a design’s site', () => {
  const terrain = withDab({ ...HILLS, heightmap: heightmapOf(7, 5, (column, row) => column * row) }, [-30, 70]);
  const design = changeSite(designOf([straight(30)]), { terrain, timeOfDayH: 19.25 });

  it('is saved and opened whole', () => {
    expect(readDesign(writeDesign(design))).toEqual(design);
  });

  it.each([
    [
      { heightmap: { ...terrain.heightmap, rows: 6 } },
      'heightmap must have two bytes of levels for each of its pixels',
    ],
    [{ heightmap: { ...terrain.heightmap, levels: '<b>!' } }, 'levels must be base64'],
    [{ patches: [{ east: 0, south: 0, risesCm: [1] }] }, 'patches[0].risesCm must have 256 entries'],
    [{ patches: [terrain.patches[0], terrain.patches[0]] }, 'must each have a place of their own'],
  ])('names what is wrong with it (%#)', (changes, message) => {
    expect(() => readDesign(JSON.stringify(changeTerrain(design, changes)))).toThrow(message);
  });

  it('buries track that runs into a hill, until it is dug out', () => {
    const hilly = changeSite(stored('nightjar'), {
      terrain: { ...HILLS, heightmap: heightmapOf(5, 5, (column) => column, { lowM: 5 }) },
    });
    const { bones, train, summary } = drawnViewOf(hilly);
    const isBuried = ({ rule }) => rule === 'underground';
    expect(summary.findings.some(isBuried)).toBe(true);

    const dug = changeTerrain(hilly, { patches: digOut(hilly.site.terrain, { bones }, train) });
    expect(drawnViewOf(dug).summary.findings.some(isBuried)).toBe(false);
    expect(dug.site.terrain.patches.every(({ risesCm }) => Math.max(...risesCm) <= 0)).toBe(true);
    for (let distanceM = 0; distanceM < bones.lengthM; distanceM += 3) {
      const frame = frameOf({ bones }, distanceM);
      const feet = frame.axis(new Vector3(0, train.heartlineM - 1.3, 0)).add(frame.position);
      expect(groundOf(dug.site.terrain).clearanceOf(feet)).toBeGreaterThan(0.3);
    }
  });

  it('sets how far a new drop falls', () => {
    const lift = designOf([station(), section('ramp', { heightM: 30, devices: [device('lift')] })], {
      start: { yM: 15 },
    });
    const plateau = heightmapOf(3, 3, (column) => column, { widthM: 2000, lowM: 12, highM: 12 });
    const bottomM = (design) => {
      const track = trackOf(addPiece(design, { piece: 'drop', side: 'right', index: 2 }));
      return frameOf(track, track.bones.lengthM).position.y;
    };
    expect(bottomM(changeTerrain(lift, { heightmap: plateau })) - bottomM(lift)).toBeCloseTo(12, 0);
  });
});
