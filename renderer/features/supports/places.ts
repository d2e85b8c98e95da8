// The numbers by which a support and its nodes are placed, and the names of its parts.
import { Vector3 } from 'three';
import { MAX_COORDINATE_M, type NumberField, numberField } from '../../../shared/core';
import { type Support, SupportAxes, type SupportNode } from '../../../shared/structure';
import { type SupportScene, slidSupport, withNodeAt } from '../../../shared/tools';
import type { SupportPart } from '../../state/editing/supportSelection';
import type { LaidSupports } from '../../state/results/laidSupports';

const FARTHEST_M = 500;

const offsetField = (label: string, hint: string): NumberField =>
  numberField({ label, hint, unit: 'm', min: -FARTHEST_M, max: FARTHEST_M, step: 0.5, initial: 0 });

export const PLACE_FIELDS = {
  left: offsetField('Left', 'From the spine, as riders see it. Below 0 it is to the right.'),
  ahead: offsetField('Ahead', 'From where the support holds the track. Below 0 it is behind.'),
  height: offsetField('Height', 'Above the ground that is under the track.'),
  share: numberField({
    label: 'Along the beam',
    hint: 'From its first end.',
    unit: '%',
    min: 0,
    max: 100,
    step: 5,
    initial: 50,
  }),
};

export const distanceField = (label: string, lengthM = MAX_COORDINATE_M): NumberField =>
  numberField({ label, hint: 'From the start of the track.', unit: 'm', min: 0, max: lengthM, step: 0.5, initial: 0 });

export const NODE_NAMES: Record<SupportNode['kind'], string> = {
  footer: 'Footer',
  track: 'Hold',
  joint: 'Joint',
  neck: 'Joint',
  onBeam: 'Joint',
};

export const ROLE_NAMES = { leg: 'Leg', brace: 'Brace' };

/** Such as "Footer 2". */
export function nameOfPart({ nodes, beams }: Support, { kind, index }: SupportPart): string {
  const names =
    kind === 'node' ? nodes.map((node) => NODE_NAMES[node.kind]) : beams.map(({ role }) => ROLE_NAMES[role]);
  return `${names[index]} ${names.slice(0, index + 1).filter((name) => name === names[index]).length}`;
}

export type Reshape = (scene: SupportScene, support: Support) => Support;

export const slidingTo =
  (distanceM: number): Reshape =>
  (scene, support) =>
    slidSupport(scene, support, distanceM);

export const movingNodeTo =
  (index: number, place: Vector3): Reshape =>
  (scene, support) =>
    withNodeAt(scene, support, index, { kind: 'air', place });

export interface PlaceNumber {
  field: NumberField;
  value: number;
  reshapeTo(value: number): Reshape;
}

export function numbersOfNode({ coasters, land }: LaidSupports, support: Support, index: number): PlaceNumber[] {
  const [node, [coaster]] = [support.nodes[index], coasters];
  if (node.kind === 'onBeam') {
    const placeAt = (percent: number): Vector3 =>
      new Vector3().lerpVectors(node.beam.from, node.beam.to, percent / 100);
    const reshapeTo = (percent: number): Reshape => movingNodeTo(index, placeAt(percent));
    return [{ field: PLACE_FIELDS.share, value: 100 * node.share, reshapeTo }];
  }
  if (node.kind === 'track') {
    const reshapeTo =
      (distanceM: number): Reshape =>
      (scene, held) =>
        withNodeAt(scene, held, index, { kind: 'track', distanceM, place: node.place });
    return [{ field: distanceField('Holds at', coaster.bones.lengthM), value: node.distanceM, reshapeTo }];
  }
  const axes = new SupportAxes({ ...coaster, style: coaster.trackStyle, ground: land.ground }, support.distanceM);
  const offsetM = axes.offsetOf(node.place);
  const along = (field: NumberField, axis: number, zeroM = 0): PlaceNumber => ({
    field,
    value: offsetM[axis] + zeroM,
    reshapeTo: (valueM) => movingNodeTo(index, axes.placeAt(offsetM.with(axis, valueM - zeroM) as typeof offsetM)),
  });
  const level = [along(PLACE_FIELDS.left, 0), along(PLACE_FIELDS.ahead, 2)];
  return node.kind === 'footer' ? level : [...level, along(PLACE_FIELDS.height, 1, axes.heightM)];
}
