// One support, with each beam at its real size.
import { greatest } from 'd3-array';
import { Color, Vector3 } from 'three';
import { hashOf } from '../../core';
import { Frame, frameAt, LEFT } from '../../geometry';
import type { Beam, Footer, Support, SupportNode } from '../../structure';
import type { Fineness } from '../builder/fineness';
import { type MeshBuilder, WORLD } from '../builder/MeshBuilder';
import { slab } from '../builder/outlines';
import {
  addBall,
  addBasePlate,
  addFlanges,
  addFooter,
  addPacking,
  addSaddle,
  aimed,
  footerTopM,
  type HeldTrack,
} from './fittings';

export interface SupportDrawing extends HeldTrack {
  fineness: Fineness;
  /** A colour that stands for a figure, such as how hard the beam works. */
  beamColourOf?: (support: Support, beamIndex: number) => string | undefined;
}

const FEWEST_SIDES = { stout: 5, thin: 3 };
/** A tube thinner than this gets half the sides, and no joints or flanges. */
const THIN_RADIUS_M = 0.09;
const FITTING_SHADE = 0.85;
/** No two boards have weathered alike. */
const WEATHERING = { darkest: 0.62, range: 0.5 };
const NO_COLOUR = -1;

const scratch = new Color();
const rgbOf = (colour?: string): number => (colour ? scratch.set(colour).getHex() : NO_COLOUR);

const isSteel = ({ size }: Beam): boolean => size.material === 'steel';

export class SupportMesh {
  private readonly ownRgb: number;
  /** For each beam. */
  private readonly readingsRgb: number[];

  constructor(
    private readonly support: Support,
    private readonly drawing: SupportDrawing,
  ) {
    this.ownRgb = rgbOf(support.colour);
    this.readingsRgb = support.beams.map((_, index) => rgbOf(drawing.beamColourOf?.(support, index)));
  }

  /** Every measure that it is drawn from. */
  shape(): number[] {
    const { beams, footers } = this.support;
    const shape = [this.ownRgb, beams.length, ...footers.map(({ radiusM }) => radiusM)];
    for (const [index, { from, to, size, role }] of beams.entries()) {
      shape.push(from.x, from.y, from.z, to.x, to.y, to.z);
      shape.push(size.widthM, size.depthM, Number(role === 'leg'), this.readingsRgb[index]);
    }
    return shape;
  }

  /** What is seen from any distance. */
  addOutline(mesh: MeshBuilder): void {
    this.addBeams(mesh, true);
  }

  /** Timber braces, joints and footers, which matter only from near by. */
  addDetail(mesh: MeshBuilder): void {
    const { beams, nodes } = this.support;
    this.addBeams(mesh, false);
    const hasSteel = beams.some(isSteel);
    for (const node of nodes) if (hasSteel || node.kind === 'footer' || node.kind === 'track') this.addNode(mesh, node);
    if (!this.drawing.fineness.hasSmallParts) return;
    for (const beam of beams.filter((each) => isSteel(each) && each.radiusM > THIN_RADIUS_M))
      addFlanges(this.painted(mesh, beam, FITTING_SHADE), beam, this.sidesOf(beam));
  }

  private addNode(mesh: MeshBuilder, node: SupportNode): void {
    const meeting = this.support.beams.filter(({ ends }) => ends.includes(node));
    const stoutest = greatest(meeting, ({ radiusM }) => radiusM);
    if (!stoutest) return;
    const sides = this.sidesOf(stoutest);
    // A tube that ends on a stouter one is hidden in it.
    const hiddenM = Math.max(THIN_RADIUS_M, node.kind === 'onBeam' ? node.beam.radiusM : 0);
    if (node.kind === 'footer') this.addFoot(mesh, node, meeting, stoutest);
    else if (node.kind === 'track') {
      this.painted(mesh, stoutest, FITTING_SHADE);
      if (isSteel(stoutest)) addSaddle(mesh, this.drawing, node, stoutest, sides);
      else addPacking(mesh, this.drawing, node);
    } else if (isSteel(stoutest) && stoutest.radiusM > hiddenM)
      addBall(this.painted(mesh, stoutest), node.place, stoutest.radiusM, sides);
  }

  private addBeams(mesh: MeshBuilder, areOutline: boolean): void {
    for (const [index, beam] of this.support.beams.entries()) {
      const isOutline = isSteel(beam) || beam.role === 'leg' || this.readingsRgb[index] !== NO_COLOUR;
      if (isOutline !== areOutline) continue;
      const { from, to, radiusM } = beam;
      if (!isSteel(beam)) this.addTimber(mesh, beam);
      else this.painted(mesh, beam).at(WORLD).rod(from.toArray(), to.toArray(), radiusM, this.sidesOf(beam));
    }
  }

  private addTimber(mesh: MeshBuilder, beam: Beam): void {
    const { from, to, role, size } = beam;
    const { widthM, depthM } = size;
    const weathering = hashOf(Math.round(10 * from.x), Math.round(10 * (from.y + to.y)), Math.round(10 * to.z));
    this.painted(mesh, beam, WEATHERING.darkest + WEATHERING.range * weathering);
    // The ends of a brace are hidden in the posts. A post or a ledger runs on a little, to fill the corner.
    if (role === 'brace') mesh.at(WORLD).bar(from.toArray(), to.toArray(), widthM, depthM);
    else {
      mesh.at(aimed(new Vector3().lerpVectors(from, to, 0.5), to, this.across()));
      mesh.plate(slab(-widthM / 2, -depthM / 2, widthM / 2, depthM / 2), from.distanceTo(to) + widthM);
    }
  }

  private addFoot(mesh: MeshBuilder, footer: Footer, legs: readonly Beam[], stoutest: Beam): void {
    const { hasSmallParts, sides } = this.drawing.fineness;
    const topM = footerTopM(footer, legs);
    const isRound = isSteel(stoutest) && hasSmallParts;
    addFooter(mesh.paint('concrete'), footer, topM, isRound ? sides : 4, this.across());
    if (isRound) addBasePlate(this.painted(mesh, stoutest, FITTING_SHADE), footer, topM, stoutest, sides);
  }

  /** Level, and across the track. Plumb posts and footers are set square to it. */
  private across(): Vector3 {
    const across = frameAt(this.drawing.bones, this.support.distanceM, new Frame()).axis(LEFT).setY(0);
    return across.lengthSq() > 1e-6 ? across : LEFT.clone();
  }

  private sidesOf({ radiusM }: Beam): number {
    const { sides } = this.drawing.fineness;
    return radiusM > THIN_RADIUS_M ? Math.max(sides, FEWEST_SIDES.stout) : Math.max(sides / 2, FEWEST_SIDES.thin);
  }

  private painted(mesh: MeshBuilder, beam: Beam, shade = 1): MeshBuilder {
    const readingRgb = this.readingsRgb[this.support.beams.indexOf(beam)];
    if (readingRgb !== NO_COLOUR) return mesh.tint('reading', readingRgb);
    return this.ownRgb === NO_COLOUR ? mesh.paint('support', shade) : mesh.tint('ownColour', this.ownRgb, shade);
  }
}
