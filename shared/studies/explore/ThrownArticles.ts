// The loose articles that have been thrown about the park.
import { Vector3 } from 'three';
import { ARTICLE_KINDS, type Article } from '../../design';
import { ArticleForces, articleBody, articleShape } from '../articles/body';
import type { FreeBody } from '../physics/FreeBody';
import { forwardOf, type Holder, type Pose } from './anchor';
import { type LivePark, poseOfBody } from './LivePark';
import { MAX_THROWN, placed, type Snapshot } from './snapshot';

const THROW = { speedMps: 7, fromM: 0.5, spinRadPerS: 6 };
/** Rapier has no rolling resistance, so a slow article is given some. */
const ROLLING = { belowMps: 3, dampingPerS: 3 };

export class ThrownArticles {
  readonly name: string;
  private readonly thrown: { serial: number; body: FreeBody }[] = [];
  private readonly forces: ArticleForces;
  private count = 0;

  constructor(
    private readonly park: LivePark,
    private readonly article: Article,
  ) {
    this.name = ARTICLE_KINDS[article.kind].label;
    this.forces = new ArticleForces(article, park.ground);
  }

  /** The way that a head looks, from a thrower who has a velocity. Past the limit, the oldest is taken away. */
  throwFrom(head: Pose, velocityMps: Vector3): Holder {
    const { park, article, thrown, name } = this;
    const gaze = forwardOf(head);
    const motion = {
      position: head.position.clone().addScaledVector(gaze, THROW.fromM),
      orientation: head.orientation,
      velocityMps: velocityMps.clone().addScaledVector(gaze, THROW.speedMps),
      spinRadPerS: new Vector3(THROW.spinRadPerS, 0, 0).applyQuaternion(head.orientation),
    };
    const body = park.physics.add(name, articleBody(motion), articleShape(article), this.forces.dimensions.radiusM);
    const holder: Holder = { kind: 'article', serial: this.count++ };
    park.register({ holder, name, rigid: body.rigid });
    thrown.push({ serial: holder.serial, body });
    for (const oldest of thrown.splice(0, thrown.length - MAX_THROWN)) {
      park.unregister({ kind: 'article', serial: oldest.serial });
      park.physics.remove(oldest.body);
    }
    return holder;
  }

  /** An article is far too small to hit with a ray, so the one nearest to the line of sight is taken, within a cone. */
  nearestTo(head: Pose, withinRad: number, rangeM: number): { holder: Holder; distanceM: number } | null {
    const gaze = forwardOf(head);
    const seen = this.thrown.map(({ serial, body }) => {
      const toward = new Vector3().subVectors(body.rigid.translation(), head.position);
      return { holder: { kind: 'article', serial } as const, distanceM: toward.length(), offRad: toward.angleTo(gaze) };
    });
    const inView = seen.filter(({ offRad, distanceM }) => offRad < withinRad && distanceM < rangeM);
    return inView.sort((one, other) => one.offRad - other.offRad).at(0) ?? null;
  }

  addForces(): void {
    for (const { body } of this.thrown) {
      const { rigid } = body;
      this.forces.addTo(rigid, this.park.timeS);
      const isSlow = new Vector3().copy(rigid.linvel()).length() < ROLLING.belowMps;
      if (isSlow) rigid.setAngularDamping(rigid.angularDamping() + ROLLING.dampingPerS);
    }
  }

  snapshot(): Snapshot['articles'] {
    return this.thrown.map(({ serial, body }) => ({ serial, ...placed(poseOfBody(body.rigid)) }));
  }
}
