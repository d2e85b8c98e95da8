// A car, with the rails at its origin, and the nose that the first car carries.
import { SphereGeometry, type Vector3Tuple } from 'three';
import { clamp } from '../../core';
import type { Train } from '../../dynamics';
import { SEAT_WIDTH_M, seatLeftM } from '../../dynamics';
import { spineSideOf } from '../../structure';
import { BOTH_SIDES, WORLD } from '../builder/MeshBuilder';
import { addBogie } from './bogie';
import { type CrossSection, type Modeller, mirrored } from './Modeller';
import { floorlessNose, tubNose } from './noses';
import { addSeats } from './seatMesh';
import { rowsAheadM } from './seatPlaces';

const COUPLING_GAP_M = 0.3;

/** The height of a side wall above the floor: beside the seat's back, at the door, and at the front. */
const WALLS_M = { sleek: [0.8, 0.36, 0.58], rounded: [0.82, 0.56, 0.74], classic: [0.86, 0.66, 0.74] };

export class CarModel {
  private readonly halfWidthM: number;
  private readonly halfLengthM: number;
  private readonly floorM: number;
  /** The riders are above the rails (1) or below them (−1). */
  private readonly side: number;
  private readonly style: Train['carStyle'];

  constructor(
    private readonly model: Modeller,
    private readonly train: Train,
    private readonly halfGaugeM: number,
  ) {
    this.halfWidthM = seatLeftM(train, 0) + SEAT_WIDTH_M / 2 + 0.08;
    this.halfLengthM = Math.max(0.3, (train.carLengthM - COUPLING_GAP_M) / 2);
    this.floorM = Math.max(0.22, train.heartlineM - 0.92);
    this.side = -spineSideOf(train.heartlineM);
    // A floor has no place under hanging, flying or wing seats.
    const hasNoFloor = this.side < 0 || train.seating === 'flying' || train.seatGapM > 1;
    this.style = hasNoFloor ? 'floorless' : train.carStyle;
  }

  addCar(): void {
    const { model, train } = this;
    model.mesh
      .at(WORLD)
      .paint('iron')
      .box([0, this.side * 0.2, 0], [0.24, 0.14, train.carLengthM]);
    addBogie(model, this.halfGaugeM, this.side, -0.45 * this.halfLengthM);
    if (this.style === 'floorless') this.addCarrier();
    else this.addTub(this.style);
    addSeats(model, train);
  }

  addNose(): void {
    const { model, style, halfLengthM } = this;
    const nose =
      style === 'floorless' ? floorlessNose(this.train.heartlineM) : tubNose(style, this.halfWidthM, this.floorM);
    const crossSections = nose.map(([zM, ...rest]): CrossSection => [zM + halfLengthM - 0.12, ...rest]);
    model.mesh.at(WORLD).paint('train');
    model.hull(crossSections);
    // Stripes are the same skin, narrower and a little proud of it.
    model.mesh.paint('trim');
    model.hull(
      crossSections.map(([zM, halfWidthM, bottomM, topM]) => [
        zM + 0.008,
        0.24 * halfWidthM,
        bottomM - 0.012,
        topM + 0.012,
      ]),
    );
    if (this.side > 0) addBogie(model, this.halfGaugeM, this.side, halfLengthM + 0.15);
    const [zM, halfWidthM, bottomM, topM] = crossSections[crossSections.length - 2];
    for (const side of BOTH_SIDES) {
      const lamp = new SphereGeometry(this.side > 0 ? 0.075 : 0.035, 2 * model.fineness.sides, model.fineness.sides);
      model.mesh.paint('lamp').add(lamp.translate(side * 0.68 * halfWidthM, (bottomM + topM) / 2 + 0.03, zM + 0.1));
    }
    if (this.style === 'classic') this.addGrabRail(halfLengthM + 0.1, crossSections[0][3]);
  }

  private addGrabRail(zM: number, topM: number): void {
    const reachM = this.halfWidthM - 0.15;
    const half: Vector3Tuple[] = [
      [reachM, topM - 0.15, zM],
      [reachM - 0.04, topM + 0.1, zM],
      [reachM - 0.2, topM + 0.15, zM],
    ];
    this.model.mesh.paint('galvanised', 1.4);
    this.model.pipe(mirrored(half), 0.018);
  }

  /** A floor, and on all but open cars a wall round each row. */
  private addTub(style: Exclude<Train['carStyle'], 'floorless'>): void {
    const { model, train, halfWidthM, halfLengthM, floorM } = this;
    model.mesh.paint('train');
    model.cushion([0, (floorM + 0.1) / 2, 0], [2 * halfWidthM, floorM - 0.1, 2 * halfLengthM]);
    const facing = train.seating === 'backward' ? -1 : 1;
    const bayM = train.carLengthM / train.rowsPerCar;
    for (const aheadM of rowsAheadM(train)) {
      const underSeatM = Math.max(floorM + 0.05, train.heartlineM - 0.6);
      model.mesh
        .paint('iron')
        .box([0, (floorM + underSeatM) / 2, aheadM], [2 * halfWidthM - 0.3, underSeatM - floorM, 0.4]);
      const along = (offsetM: number): number => clamp(aheadM + facing * offsetM, -halfLengthM, halfLengthM);
      const [backM, frontM] = [along(-bayM / 2), along(bayM / 2)];
      if (style !== 'open') this.addWalls(WALLS_M[style], [backM, along(-0.3), along(0.1), along(0.4), frontM]);
    }
    if (train.rowsPerCar > 1 || facing < 0 || halfLengthM < 0.6) return;
    // A single row leaves room for a cowl behind it.
    model.mesh.paint('train');
    model.hull([
      [-halfLengthM, 0.8 * halfWidthM, floorM - 0.05, floorM + 0.3],
      [-0.3 - 0.4 * (halfLengthM - 0.3), 0.95 * halfWidthM, floorM - 0.08, floorM + 0.68],
      [-0.3, halfWidthM - 0.02, floorM - 0.08, floorM + 0.82],
    ]);
  }

  private addWalls([rearM, doorM, foreM]: number[], [backM, seatM, doorStartM, doorEndM, frontM]: number[]): void {
    const { model, halfWidthM, floorM } = this;
    const outline: [number, number][] = [
      [backM, floorM - 0.06],
      [frontM, floorM - 0.06],
      [frontM, floorM + foreM],
      [doorEndM, floorM + doorM],
      [doorStartM, floorM + doorM],
      [seatM, floorM + rearM],
      [backM, floorM + (this.train.rowsPerCar > 1 ? foreM : 0.25)],
    ];
    for (const side of BOTH_SIDES) {
      model.mesh.paint('train');
      model.panel(outline, side * (halfWidthM - 0.03), 0.05);
      const stripeM: Vector3Tuple = [0.02, 0.08, Math.abs(frontM - backM)];
      model.mesh.paint('trim').box([side * (halfWidthM + 0.012), floorM + 0.16, (backM + frontM) / 2], stripeM);
    }
    model.mesh.paint('train', 0.8).box([0, floorM + foreM / 2, frontM], [2 * halfWidthM - 0.06, foreM, 0.05]);
  }

  /** With no floor, each row's seats hang on a beam behind them, on a post from the chassis. */
  private addCarrier(): void {
    const { model, train, halfWidthM, halfLengthM, side } = this;
    const [nearM, farM] = side > 0 ? [0.12, 0.46] : [-0.32, -0.1];
    model.mesh.paint('train');
    model.hull([
      [-halfLengthM, 0.36, nearM + 0.04, farM - 0.04],
      [0, 0.5, nearM, farM],
      [halfLengthM, 0.36, nearM + 0.04, farM - 0.04],
    ]);
    const behindM = { forward: -0.34, backward: 0.34, flying: 0 }[train.seating];
    const beamM = train.heartlineM + (train.seating === 'flying' ? 0.34 : -0.35);
    model.mesh.paint('iron', 1.6);
    for (const aheadM of rowsAheadM(train)) {
      const zM = aheadM + behindM;
      model.mesh.rod([0, side * 0.25, zM], [0, beamM, zM], side > 0 ? 0.14 : 0.07, 8);
      model.cushion([0, beamM, zM], [2 * halfWidthM - 0.4, 0.16, 0.16]);
    }
  }
}
