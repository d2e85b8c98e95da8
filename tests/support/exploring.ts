// Short ways to move about a park.
import { Vector3 } from 'three';
import { withLakes } from '../../shared/design/edits/lakeEdits';
import { createLake } from '../../shared/site/lakes';
import { IDLE } from '../../shared/studies/explore/controls';
import { Exploration } from '../../shared/studies/explore/Exploration';
import { designOf, straight } from './designs';

export class Visit {
  look = IDLE.look;

  constructor(design, startM = null) {
    this.exploration = new Exploration(design, startM);
    this.park = this.exploration.park;
    this.explorer = this.exploration.explorer;
    this.step();
  }

  step(controls = {}, steps = 1) {
    const { snapshots, status } = this.exploration.advance({ ...IDLE, look: this.look, ...controls }, steps);
    this.status = status;
    return snapshots.at(-1);
  }

  /** Returns what `read` gives after each step. */
  hold(controls, durationS, read = () => null) {
    return Array.from({ length: Math.round(60 * durationS) }, () => read(this.step(controls)));
  }

  act(...actions) {
    this.step({ actions });
  }

  aimAt(point) {
    const { position, orientation } = this.explorer.walker.eyes();
    const { x, y, z } = point.clone().sub(position).applyQuaternion(orientation.conjugate());
    this.look = { rightRad: -Math.atan2(x, z), upRad: Math.atan2(y, Math.hypot(x, z)) };
    this.step({}, 3);
  }

  feet() {
    return this.explorer.walker.pose().position;
  }

  up() {
    return new Vector3(0, 1, 0).applyQuaternion(this.explorer.pose().orientation);
  }
}

/** A scrap of track at the origin, with nothing else near. */
export const bareSite = () => designOf([straight(12)], { train: { cars: 1 } });

export const lakeSite = (lake = {}) =>
  withLakes(bareSite(), [createLake({ xM: 120, levelM: -0.5, widthM: 160, lengthM: 160, ...lake })]);

export const placeOfBody = ({ rigid }) => new Vector3().copy(rigid.translation());
export const velocityOfBody = ({ rigid }) => new Vector3().copy(rigid.linvel());
