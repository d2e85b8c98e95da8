import { Box3, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { finishesFor, paintedSurfaces } from '../../../shared/formats/gltf/paintedSurfaces';
import { FINENESS } from '../../../shared/mesh/builder/fineness';
import { MeshBuilder } from '../../../shared/mesh/builder/MeshBuilder';
import { PAINT_INDEX } from '../../../shared/mesh/builder/paints';
import { coasterParts } from '../../../shared/mesh/track/coasterParts';
import { FLAT_GROUND } from '../../../shared/site/ground';
import { SIZES } from '../../../shared/structure/supports/sizes';
import { beamBetween, supportOf } from '../../../shared/structure/supports/support';
import { ConvexPieces } from '../../../shared/studies/physics/ConvexPieces';
import { designOf, straight } from '../../support/designs';
import { drawnViewOf } from '../../support/park';

/** Two sections that run north along x = 0, with the back of the spine at 9.15 m. */
const design = designOf([straight(20), straight(20)], { start: { yM: 10 } });
const view = drawnViewOf(design);

const joint = (...place) => ({ kind: 'joint', place: new Vector3(...place) });
const alone = (beam, changes = {}) => supportOf({ id: 'a', distanceM: 5, beams: [beam], ...changes });

function column(distanceM, size = '508x8', headM = 9.15, changes = {}) {
  const head = { kind: 'track', distanceM, place: new Vector3(0, headM, -distanceM) };
  const footer = { kind: 'footer', place: new Vector3(0, 0, -distanceM), radiusM: 0.6 };
  return alone(beamBetween(head, footer, SIZES[size]), { distanceM, ...changes });
}

const partsOf = (supports, changes = {}) =>
  coasterParts({ view, style: 'box', ground: FLAT_GROUND, fineness: FINENESS.high, ...changes }, supports).filter(
    ({ group }) => group === 'supports',
  );
const fromAfar = (parts) => parts.filter(({ seenFrom }) => seenFrom !== 'near');

function boundsOf(parts, paint = 'support') {
  const mesh = new MeshBuilder();
  for (const part of parts) part.build(mesh);
  const { position, paint: paints } = mesh.toGeometry().attributes;
  const bounds = new Box3();
  for (let vertex = 0; vertex < position.count; vertex++)
    if (paints.getX(vertex) === PAINT_INDEX[paint])
      bounds.expandByPoint(new Vector3().fromBufferAttribute(position, vertex));
  return bounds;
}
const sizeOf = (parts, paint) => boundsOf(parts, paint).getSize(new Vector3());

describe('a support’s mesh', () => {
  it('has a tube at its outside diameter, which is seen from afar even if it is a brace', () => {
    const brace = beamBetween(joint(0, 4, 0), joint(0, 4, -6), SIZES['219.1x10'], 'brace');
    expect(sizeOf(fromAfar(partsOf([alone(brace)]))).toArray()).toEqual(
      [0.2191, 0.2191, 6].map((m) => expect.closeTo(m, 4)),
    );
  });

  it.each(['leg', 'brace'])('has a timber %s at its planed size, with its depth upright', (role) => {
    const { x, y } = sizeOf(partsOf([alone(beamBetween(joint(0, 4, 0), joint(0, 4, -6), SIZES['4x12'], role))]));
    // A 4 by 12 is 3½ by 11¼ inches.
    expect([x, y]).toEqual([expect.closeTo(0.0889, 4), expect.closeTo(0.28575, 4)]);
  });

  it('has a saddle that reaches up the spine', () => {
    expect(boundsOf(partsOf([column(5)])).max.y).toBeGreaterThan(9.25);
  });

  it('has its footer sunk under low track', () => {
    expect(boundsOf(partsOf([column(5)]), 'concrete').max.y).toBeCloseTo(0.35);
    const topM = boundsOf(partsOf([column(5, '508x8', 0.3)]), 'concrete').max.y;
    expect([topM > 0, topM < 0.2]).toEqual([true, true]);
  });

  it('takes its own colour, in glTF too', () => {
    const parts = partsOf([column(5, '508x8', 9.15, { colour: '#ff0080' })]);
    const [{ colours }] = paintedSurfaces(finishesFor(design.tracks[0].look), (mesh) => fromAfar(parts)[0].build(mesh));
    // 128 in sRGB is 0.216 of full light.
    expect([...colours.subarray(0, 3)]).toEqual([1, 0, expect.closeTo(0.216, 3)]);
    expect(boundsOf(parts).isEmpty()).toBe(true);
  });

  it('is built again when a size or a colour changes, and no other is', () => {
    const before = partsOf([column(5), column(25)]);
    const changedBy = (second, plan) =>
      partsOf([column(5), second], plan)
        .filter(({ shape }, index) => shape.join() !== before[index].shape.join())
        .map(({ atM }) => Math.round(atM));
    const beamColourOf = ({ distanceM }) => (distanceM > 20 ? '#ff0000' : undefined);
    expect(changedBy(column(25))).toEqual([]);
    expect(changedBy(column(25, '610x10'))).toEqual([20, 20]);
    expect(changedBy(column(25, '508x8', 9.15, { colour: '#123456' }))).toEqual([20, 20]);
    expect(changedBy(column(25), { beamColourOf })).toEqual([20, 20]);
  });

  it('is solid only where it is drawn', () => {
    const elbow = beamBetween(joint(20, 4, -5), joint(20, 8, -5), SIZES['508x8']);
    const solids = new ConvexPieces();
    for (const part of partsOf([alone(elbow)])) part.build(solids);
    expect(solids.pieces).toHaveLength(3);
    const around = new Box3(new Vector3(19.7, 3.7, -5.3), new Vector3(20.3, 8.3, -4.7));
    for (const { corners } of solids.pieces) expect(around.containsBox(new Box3().setFromArray(corners))).toBe(true);
  });
});
