// One article in flight: its forces before each step, and its log after it.
import { Quaternion, Vector3 } from 'three';
import type { Article } from '../../design';
import { STEP_S, STEPS_PER_SECOND } from '../../dynamics';
import type { Ground } from '../../site';
import { WATER_KG_PER_M3 } from '../../site';
import type { FreeBody } from '../physics/FreeBody';
import type { Contact, ParkWorld } from '../physics/ParkWorld';
import { rapier } from '../physics/rapier';
import type { Motion } from '../physics/solid';
import { ArticleForces, articleBody, articleShape } from './body';
import { kineticEnergyJ } from './dimensions';
import { type Fate, type Flight, type Hit, landingOf, type Struck } from './flight';

/** Anything gentler is sliding or rolling, and the same kind of thing struck again this soon is the same hit. */
const HIT = { minClosingMps: 1, apartS: 0.12 };
const REST = { belowMps: 0.2, forSteps: 30 };
const AFLOAT_STEPS = 4 * STEPS_PER_SECOND;
/** It rattles, and so counts as aboard for this long after it last touched a car. */
const ABOARD = { belowMps: 1, forS: 0.1 };
/** Rapier has no rolling resistance, and a ball would roll over the grass for ever. */
const ROLLING_DAMPING_PER_S = 25;

const isOfTrain = ({ kind }: Struck): boolean => kind === 'car' || kind === 'rider';

export class FlyingArticle {
  readonly body: FreeBody;
  readonly position = new Vector3();
  readonly orientation = new Quaternion();
  readonly velocityMps = new Vector3();
  fate: Fate | null = null;
  private readonly forces: ArticleForces;
  private readonly start: Pick<Flight, 'startStep' | 'startSpeedMps'>;
  private readonly poses: number[] = [];
  private readonly hits: Hit[] = [];
  private touched: { struck: Struck; step: number; speedMps: number } | null = null;
  private stillSteps = 0;
  private wetSteps = 0;

  constructor(
    private readonly world: ParkWorld,
    ground: Ground,
    name: string,
    private readonly article: Article,
    motion: Motion,
  ) {
    this.forces = new ArticleForces(article, ground);
    this.body = world.add(name, articleBody(motion), articleShape(article), this.forces.dimensions.radiusM);
    this.start = { startStep: world.step, startSpeedMps: motion.velocityMps.length() };
    this.notePose();
  }

  get steps(): number {
    return this.world.step - this.start.startStep;
  }

  get hasLanded(): boolean {
    return landingOf({ hits: this.hits }) !== undefined;
  }

  get isAboard(): boolean {
    const { touched } = this;
    if (!touched || !isOfTrain(touched.struck) || touched.speedMps > ABOARD.belowMps) return false;
    return (this.world.step - touched.step) * STEP_S < ABOARD.forS;
  }

  get lastOn(): Struck | null {
    return this.touched?.struck ?? null;
  }

  get energyJ(): number {
    return kineticEnergyJ(this.forces.dimensions, this.velocityMps.length());
  }

  beforeStep(): void {
    const { rigid } = this.body;
    if (this.forces.addTo(rigid, this.world.step * STEP_S) > 0) this.wetSteps++;
    const isRolling = this.touched?.step === this.world.step && !isOfTrain(this.touched.struck);
    if (isRolling) rigid.setAngularDamping(rigid.angularDamping() + ROLLING_DAMPING_PER_S);
  }

  afterStep(contacts: readonly Contact[]): void {
    for (const { body, surface, timeS, position, speedMps, closingMps } of contacts) {
      if (body !== this.body) continue;
      this.touched = { struck: surface, step: this.world.step, speedMps };
      if (closingMps >= HIT.minClosingMps) this.noteHit(surface, timeS, position, speedMps);
    }
    const [from, speedMps] = [this.position.clone(), this.velocityMps.length()];
    this.notePose();
    this.noteSplash(from, speedMps);

    const isStill = this.velocityMps.length() < REST.belowMps && this.touched?.step === this.world.step;
    this.stillSteps = isStill && !this.isAboard ? this.stillSteps + 1 : 0;
    const isUnderWater = this.forces.depthM(this.position, this.world.step * STEP_S) > 0;
    if (this.stillSteps >= REST.forSteps) this.end(isUnderWater ? 'sunk' : 'resting');
    else if (this.wetSteps >= AFLOAT_STEPS && this.isAfloat()) this.end('floating');
  }

  /** Skips the solver: moves it, and its world's clock, through steps for which its motion is known. It stays on what it last touched. */
  carry(motions: readonly Motion[]): void {
    const last = motions.at(-1);
    if (!last) return;
    for (const { position, orientation } of motions) this.poses.push(...position, ...orientation);
    const { rigid } = this.body;
    rigid.setTranslation(this.position.copy(last.position), true);
    rigid.setRotation(this.orientation.copy(last.orientation), true);
    rigid.setLinvel(this.velocityMps.copy(last.velocityMps), true);
    rigid.setAngvel(last.spinRadPerS, true);
    this.world.step += motions.length;
    if (this.touched) this.touched.step += motions.length;
  }

  /** Stops following it, wherever it is. */
  giveUp(): void {
    this.end(this.isAboard ? 'carried' : 'moving');
  }

  flight(): Flight {
    const { start, poses, hits, fate, lastOn } = this;
    return { ...start, poses: Float32Array.from(poses), hits, fate: fate ?? 'moving', lastOn };
  }

  private isAfloat(): boolean {
    const depthM = this.forces.depthM(this.position, this.world.step * STEP_S);
    return this.article.densityKgPerM3 < WATER_KG_PER_M3 && Math.abs(depthM) < this.body.radiusM;
  }

  /** One that has come to rest stays in the way of others. */
  private end(fate: Fate): void {
    this.fate = fate;
    if (fate === 'resting') this.body.rigid.setBodyType(rapier().RigidBodyType.Fixed, false);
    else this.world.remove(this.body);
  }

  private notePose(): void {
    const { rigid, position, velocityMps } = this.body;
    const { x, y, z, w } = rigid.rotation();
    this.position.copy(position);
    this.orientation.set(x, y, z, w).normalize();
    this.velocityMps.copy(velocityMps);
    this.poses.push(position.x, position.y, position.z, x, y, z, w);
  }

  /** The surface was crossed somewhere within the step. */
  private noteSplash(from: Vector3, speedMps: number): void {
    const timeS = this.world.step * STEP_S;
    const depthM = this.forces.depthM(this.position, timeS) + this.body.radiusM;
    if (depthM < 0 || this.hits.some(({ struck }) => struck.kind === 'water')) return;
    const share = Math.min(1, depthM / Math.max(depthM, from.y - this.position.y) || 0);
    this.noteHit({ kind: 'water' }, timeS - share * STEP_S, this.position.clone().lerp(from, share), speedMps);
  }

  private noteHit(struck: Struck, timeS: number, place: Vector3, speedMps: number): void {
    if (this.hits.some((hit) => hit.struck.kind === struck.kind && timeS - hit.timeS < HIT.apartS)) return;
    const energyJ = kineticEnergyJ(this.forces.dimensions, speedMps);
    this.hits.push({ struck, timeS, placeM: place.toArray(), speedMps, energyJ });
  }
}
