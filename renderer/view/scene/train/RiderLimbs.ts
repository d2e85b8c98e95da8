import { Group, type InstancedMesh, type Material } from 'three';
import { addArms, addHead } from '../../../../shared/mesh';
import type { Fineness } from '../graphics/quality';
import { clearInstances, disposeInstances, instancesOf } from './instances';

/** Arms and heads are the same on any train, so all the coasters' riders share two draw calls. */
export class RiderLimbs {
  readonly group = new Group();
  readonly arms: InstancedMesh;
  readonly heads: InstancedMesh;

  constructor(riders: number, fineness: Fineness, material: Material) {
    this.arms = instancesOf(riders, addArms, fineness, material);
    this.heads = instancesOf(riders, addHead, fineness, material);
    this.group.add(this.arms, this.heads);
  }

  /** Before the trains of a frame are posed. */
  clear(hasShadows: boolean): void {
    clearInstances([this.arms, this.heads], hasShadows);
  }

  dispose(): void {
    disposeInstances([this.arms, this.heads]);
  }
}
