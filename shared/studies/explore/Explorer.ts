// The user in the park: on foot, in the cart or at a helm, and getting from one to another.
import { Vector3 } from 'three';
import { FORWARD, LEFT, UP } from '../../geometry';
import { type Anchor, forwardOf, isSameHolder, levelToward, type Pose } from './anchor';
import { arrivingAt, standingAt } from './arrival';
import { type Controls, IDLE, type Look, turnOf } from './controls';
import { CART, HoverCart } from './HoverCart';
import { poseOfBody } from './LivePark';
import { MotorBoat } from './MotorBoat';
import type { OpenPark } from './openPark';
import type { TravelMode } from './snapshot';
import { HELM_M } from './vehicleShapes';
import { Walker } from './Walker';

const BOARDING_M = 6;
/** The cart is put down this far up, and at first this far to the walker's left and ahead. */
const CART_PLACE_M = { up: 1.2, left: 2.6, ahead: 2.8 };
const STEP_OUT_M = 2;
/** A cart that is this far under the land has gone through it. */
const LOST_M = 3;

export class Explorer {
  readonly cart: HoverCart;
  readonly boats: MotorBoat[];
  /** Null on foot. */
  vehicle: HoverCart | MotorBoat | null = null;
  /** It stays as it was left while a vehicle is in use. */
  walker: Walker;
  /** Counts the times that the user has been put somewhere else. */
  cut = 0;

  constructor(
    private readonly open: OpenPark,
    private readonly arrive: () => Walker,
  ) {
    const { park, layout, moorings } = open;
    this.cart = new HoverCart(park, (place) => layout.isPaved(place));
    this.boats = moorings.map((mooring, lake) => new MotorBoat(park, lake, mooring));
    this.walker = arrive();
    this.parkCart();
  }

  get seat(): TravelMode {
    return this.seatIn(this.vehicle);
  }

  /** The one that the user is steering or standing on. */
  get boat(): MotorBoat | undefined {
    const { vehicle, walker } = this;
    return this.boats.find((boat) => (vehicle ? boat === vehicle : isSameHolder(boat.holder, walker.anchor.holder)));
  }

  seatIn(vehicle: HoverCart | MotorBoat | null): TravelMode {
    if (!vehicle) return 'foot';
    return vehicle === this.cart ? 'cart' : 'boat';
  }

  /** Of the eyes, or of the vehicle. */
  pose(): Pose {
    return this.vehicle ? poseOfBody(this.vehicle.rigid) : this.walker.eyes();
  }

  /** The vehicle that a walker could get into. */
  withinReach(): HoverCart | MotorBoat | null {
    return this.vehicle ? null : (this.boat ?? this.nearest([this.cart, ...this.boats], BOARDING_M));
  }

  board(vehicle: HoverCart | MotorBoat): void {
    this.vehicle = vehicle;
    this.cut++;
  }

  /** The cart comes to the land or water below the user. From a station, it is taken at the gate and not under the floor. */
  callCart(look: Look): void {
    const { position, orientation } = this.pose();
    const facing = FORWARD.clone().applyQuaternion(orientation.multiply(turnOf({ ...look, upRad: 0 })));
    if (this.boat) position.addScaledVector(facing, BOARDING_M + 1);
    if (this.open.isAtStation(position)) this.parkCart();
    else this.putCart(position, facing);
    this.board(this.cart);
  }

  nearestBoat(): MotorBoat | null {
    return this.nearest(this.boats, Infinity);
  }

  /** Onto a boat's deck, or the land beside the cart. False if there is only water there. */
  alight(): boolean {
    const { park } = this.open;
    const pose = this.pose();
    const { boat } = this;
    const beside = LEFT.clone().multiplyScalar(STEP_OUT_M).applyQuaternion(pose.orientation).add(pose.position);
    if (!boat && park.ground.basinAt(beside.x, beside.z)) return false;
    const helm: Anchor | undefined = boat && { holder: boat.holder, pointM: HELM_M, normal: UP.toArray() };
    this.walkAs(
      helm
        ? new Walker(park, helm, { kind: 'body', name: 'Boat' }, pose.orientation)
        : standingAt(park, beside, forwardOf(pose)),
    );
    return true;
  }

  restart(): void {
    this.walkAs(this.arrive());
    this.parkCart();
  }

  /** Before the world's step. */
  addForces(controls: Controls): void {
    const { vehicle, cart } = this;
    cart.addForces(vehicle === cart ? controls : IDLE);
    for (const boat of this.boats) {
      if (boat === vehicle) boat.steer(controls);
      boat.addForces();
    }
  }

  /** After the world's step. */
  advance(controls: Controls): void {
    const { park, bounds } = this.open;
    const { position } = park.poseOf(CART);
    if (!bounds.containsPoint(position) || park.ground.clearanceOf(position) < -LOST_M) {
      this.parkCart();
      if (this.vehicle === this.cart) this.cut++;
    }
    if (this.vehicle) return;
    this.walker.advance(controls);
    if (!bounds.containsPoint(this.walker.pose().position)) this.restart();
  }

  private nearest<Vehicle extends HoverCart | MotorBoat>(vehicles: Vehicle[], withinM: number): Vehicle | null {
    const { position } = this.pose();
    const awayM = ({ rigid }: Vehicle): number => position.distanceTo(rigid.translation());
    return (
      vehicles
        .filter((each) => awayM(each) < withinM)
        .sort((one, other) => awayM(one) - awayM(other))
        .at(0) ?? null
    );
  }

  private walkAs(walker: Walker): void {
    this.walker = walker;
    this.vehicle = null;
    this.cut++;
  }

  private parkCart(): void {
    const gate = arrivingAt(this.open).pose();
    const offset = new Vector3(CART_PLACE_M.left, 0, CART_PLACE_M.ahead).applyQuaternion(gate.orientation);
    this.putCart(offset.add(gate.position), forwardOf(gate));
  }

  private putCart({ x, z }: Vector3, facing: Vector3): void {
    const position = new Vector3(x, this.open.park.ground.topAt(x, z) + CART_PLACE_M.up, z);
    this.cart.putAt({ position, orientation: levelToward(facing) });
  }
}
