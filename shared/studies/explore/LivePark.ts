// The park's Rapier world, as those who move about in it see it: by rays, and by what each thing is part of.
import type { Collider, RigidBody } from '@dimforge/rapier3d-compat';
import { Quaternion, Vector3 } from 'three';
import { STEP_S, STEPS_PER_SECOND } from '../../dynamics';
import type { Bones } from '../../geometry';
import type { Ground } from '../../site';
import { velocityOn } from '../physics/NearbyColliders';
import type { ParkWorld } from '../physics/ParkWorld';
import type { ParkCoaster } from '../physics/parkCoasters';
import { rapier } from '../physics/rapier';
import { distanceAbreastM, type OfNeighbour, type Surface } from '../physics/surface';
import type { TrackSolid } from '../physics/trackSolids';
import { type Anchor, anchorOn, type Holder, normalOf, PARK, type Pose, placeOf, UNMOVED } from './anchor';
import type { LiveTrains } from './LiveTrains';

/** What a ray meets. */
export interface RayHit {
  point: Vector3;
  normal: Vector3;
  distanceM: number;
  surface: Surface;
  anchor: Anchor;
}

interface RegisteredBody {
  holder: Holder;
  name: string;
  rigid: RigidBody;
  /** A collider that rays pass through, since finer ones stand in for it. */
  unseen?: Collider;
}

export function poseOfBody(rigid: RigidBody): Pose {
  return {
    position: new Vector3().copy(rigid.translation()),
    orientation: new Quaternion().copy(rigid.rotation() as Quaternion),
  };
}

const keyOf = (holder: Holder): string => JSON.stringify(holder);

export class LivePark {
  private readonly byHolder = new Map<string, RegisteredBody>();
  private readonly byHandle = new Map<number, RegisteredBody>();

  constructor(
    readonly physics: ParkWorld,
    readonly ground: Ground,
    private readonly coasters: readonly ParkCoaster[],
    private readonly trains: LiveTrains,
    /** The first coaster's come first. */
    readonly movingTrack: readonly TrackSolid[] = [],
  ) {}

  get timeS(): number {
    return this.physics.step * STEP_S;
  }

  /** Of the coaster that a surface is part of. By default, of the first. */
  bonesOf({ neighbour }: OfNeighbour = {}): Bones {
    return (this.coasters.find((coaster) => coaster.neighbour?.id === neighbour?.id) ?? this.coasters[0]).drawn.bones;
  }

  register(registered: RegisteredBody): void {
    this.byHolder.set(keyOf(registered.holder), registered);
    this.byHandle.set(registered.rigid.handle, registered);
  }

  /** Before its body is removed. */
  unregister(holder: Holder): void {
    this.byHandle.delete(this.freeBodyOf(holder)?.handle ?? -1);
    this.byHolder.delete(keyOf(holder));
  }

  /** Only what forces can move has one. */
  freeBodyOf(holder: Holder): RigidBody | undefined {
    return this.byHolder.get(keyOf(holder))?.rigid;
  }

  poseOf(holder: Holder): Pose {
    if (holder.kind === 'car') return this.trains.poseOf(holder.train, holder.car);
    if (holder.kind === 'movingTrack') return this.movingTrack[holder.index].motionAt(this.physics.step);
    const rigid = this.freeBodyOf(holder);
    return rigid ? poseOfBody(rigid) : UNMOVED;
  }

  placeOf(anchor: Anchor): Vector3 {
    return placeOf(anchor, this.poseOf(anchor.holder));
  }

  normalOf(anchor: Anchor): Vector3 {
    return normalOf(anchor, this.poseOf(anchor.holder));
  }

  velocityOf(anchor: Anchor): Vector3 {
    const { holder } = anchor;
    const place = this.placeOf(anchor);
    if (holder.kind === 'movingTrack')
      return velocityOn(this.movingTrack[holder.index].motionAt(this.physics.step), place, 0, new Vector3());
    if (holder.kind !== 'car')
      return new Vector3().copy(this.freeBodyOf(holder)?.velocityAtPoint(place) ?? UNMOVED.position);
    return placeOf(anchor, this.trains.poseOf(holder.train, holder.car, 'next'))
      .sub(place)
      .multiplyScalar(STEPS_PER_SECOND);
  }

  /** How far a place is under a lake's surface; −∞ where there is none. */
  depthM({ x, y, z }: Vector3): number {
    return (this.ground.basinAt(x, z)?.surfaceAt(x, z, this.timeS) ?? -Infinity) - y;
  }

  /**
   * The first thing along a ray that `counts`. Only solids that the last step was told to cover are there to be found.
   */
  cast(
    origin: Vector3,
    direction: Vector3,
    rangeM: number,
    counts: (holder: Holder, surface?: Surface) => boolean = () => true,
  ): RayHit | null {
    const isSeen = (collider: Collider): boolean =>
      this.registeredBodyOf(collider)?.unseen?.handle !== collider.handle &&
      counts(this.holderOf(collider), this.physics.surfaceOf(collider.handle));
    const ray = new (rapier().Ray)(origin, direction);
    const none = undefined;
    const hit = this.physics.world.castRayAndGetNormal(ray, rangeM, true, none, none, none, none, isSeen);
    if (!hit) return null;

    const point = origin.clone().addScaledVector(direction, hit.timeOfImpact);
    // A ray that starts inside a thing has no normal, and one that meets a thin sheet may get that of its far side.
    const normal = hit.timeOfImpact > 0 ? new Vector3().copy(hit.normal).normalize() : direction.clone();
    if (normal.dot(direction) > 0) normal.negate();
    const holder = this.holderOf(hit.collider);
    const parent = hit.collider.parent();
    const anchor = anchorOn(holder, parent ? poseOfBody(parent) : UNMOVED, point, normal);
    return { point, normal, distanceM: hit.timeOfImpact, surface: this.surfaceAt(hit.collider, point), anchor };
  }

  private registeredBodyOf(collider: Collider): RegisteredBody | undefined {
    return this.byHandle.get(collider.parent()?.handle ?? -1);
  }

  private holderOf(collider: Collider): Holder {
    const surface = this.physics.surfaceOf(collider.handle);
    if (surface?.movingTrack !== undefined) return { kind: 'movingTrack', index: surface.movingTrack };
    if (surface?.kind === 'car') return { kind: 'car', train: surface.train, car: surface.car };
    if (surface?.kind === 'rider')
      return { kind: 'car', train: surface.train, car: this.trains.carOfRow(surface.train, surface.row) };
    return this.registeredBodyOf(collider)?.holder ?? PARK;
  }

  private surfaceAt(collider: Collider, point: Vector3): Surface {
    const surface = this.physics.surfaceOf(collider.handle) ?? {
      kind: 'body',
      name: this.registeredBodyOf(collider)?.name ?? '',
    };
    if (surface.kind !== 'track') return surface;
    return { ...surface, distanceM: distanceAbreastM(this.bonesOf(surface), surface.distanceM, point) };
  }
}
