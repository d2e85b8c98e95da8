// A straight piece of a frame, and what it has to keep out of.
import type { Vector3 } from 'three';
import { MAX_ROD_RADIUS_M, type Rod, UP } from '../../geometry';
import type { Ground } from '../../site';

/** Whether a member would run into it. */
export type Obstruction = (rod: Rod) => boolean;

/** In the world. A leg runs from its head to its foot. */
export interface Member {
  from: Vector3;
  to: Vector3;
  widthM: number;
  /** The side of a leg's square footer, if that is not the usual multiple of its width. */
  footerM?: number;
}

export const FOOTER_WIDTHS = 2.5;

/** The legs, which stand on the ground, and the beams between them. */
export type Members = Record<'legs' | 'beams', Member[]>;

/** The part of a frame that carries the rails at some places, with the girders that move with them. */
export interface Bearer extends Members {
  heldM: number[];
  /** Its beams are fixed to the sides of its legs. Otherwise its legs stand under its beams. */
  isSlung?: true;
}

export const raised = (point: Vector3, byM: number): Vector3 => point.clone().addScaledVector(UP, byM);

/** On the ground, straight below. */
export const footOf = (head: Vector3, ground: Ground): Vector3 =>
  head.clone().setY(Math.min(head.y, ground.heightAt(head.x, head.z)));

export const rodOfMember = ({ from, to, widthM }: Member): Rod => ({
  from,
  to,
  radiusM: Math.min(MAX_ROD_RADIUS_M, widthM / 2),
});

export const hasRoomFor = (member: Member, obstructions: readonly Obstruction[]): boolean =>
  !obstructions.some((meets) => meets(rodOfMember(member)));
