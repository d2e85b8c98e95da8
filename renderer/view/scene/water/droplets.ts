// The spray that boats throw. It is worked out from the run alone, so it can be scrubbed and filmed like all else.
import { Vector3 } from 'three';
import type { RideView } from '../../../../shared/analysis';
import { GRAVITY_MPS2, hashOf, lerp, smoothstep } from '../../../../shared/core';
import { hullOf, rolledToM, STEP_S, STEPS_PER_SECOND } from '../../../../shared/dynamics';
import { Frame, frameAt } from '../../../../shared/geometry';

const LIFE_STEPS = 130;
/** Spray starts at the first speed, and is at its fullest from the second. */
const THROWING_MPS = { from: 2.5, full: 11 };
const FULL_IMMERSION_M = 0.15;
/** Air slows a drop at this rate. */
const DRAG_PER_S = 0.9;
/** Fallen water lies as foam, just above the waves. */
const FOAM_M = 0.06;

export interface Droplet {
  place: Vector3;
  sizeM: number;
  opacity: number;
}

/** From 0 to 1. */
const splashOf = (speedMps: number, immersionM: number): number =>
  smoothstep((Math.abs(speedMps) - THROWING_MPS.from) / (THROWING_MPS.full - THROWING_MPS.from)) *
  Math.min(1, immersionM / FULL_IMMERSION_M);

const frame = new Frame();
const throwMps = new Vector3();
const droplet: Droplet = { place: new Vector3(), sizeM: 0, opacity: 0 };

/** With linear drag k, a thrown drop has gone v·(1 − e⁻ᵏᵗ)/k, and fallen g·(t − (1 − e⁻ᵏᵗ)/k)/k. */
function fly(place: Vector3, ageS: number): void {
  const reachS = (1 - Math.exp(-DRAG_PER_S * ageS)) / DRAG_PER_S;
  place.addScaledVector(throwMps, reachS);
  place.y -= (GRAVITY_MPS2 * (ageS - reachS)) / DRAG_PER_S;
}

/** Each is overwritten by the next. Every step, each boat throws up to `perStep` from the sides of its bow. */
export function* dropletsAt(view: RideView, timeS: number, perStep: number): Generator<Droplet> {
  const { bones, train } = view;
  const { lengthM, beamM, keelM } = hullOf(train);
  const now = Math.min(Math.floor(timeS * STEPS_PER_SECOND), view.frontM.length - 1);
  for (const [index, frontsM] of [view.frontM, ...view.otherFrontsM].entries()) {
    for (const [car, { immersionM, places }] of (view.cars?.[index] ?? []).entries()) {
      for (let step = now; immersionM && step > Math.max(0, now - LIFE_STEPS); step--) {
        const speedMps = rolledToM(frontsM, step) / STEP_S;
        const splash = splashOf(speedMps, immersionM[step]);
        if (splash === 0) continue;
        frameAt(bones, frontsM[step] - car * train.carLengthM, frame);
        const surfaceM = keelM + immersionM[step] + (places.heave?.[step] ?? 0);
        const ageS = timeS - step * STEP_S;
        const life = ageS / (LIFE_STEPS * STEP_S);
        if (life > 1) break;
        for (let drop = 0; drop < splash * perStep; drop++) {
          const trait = (which: number): number => hashOf(step, drop + perStep * car, which);
          const side = trait(0) < 0.5 ? 1 : -1;
          const pace = Math.min(Math.abs(speedMps), 22) * splash ** 0.3;
          throwMps.set(
            side * pace * lerp(0.06, 0.36, trait(1)),
            pace * lerp(0.1, 0.75, trait(2) ** 1.5),
            speedMps * lerp(0.45, 1.25, trait(3)),
          );
          frame.axis(throwMps, throwMps);
          const { place } = droplet;
          frame
            .axis(place.set((side * beamM) / 2, surfaceM, lengthM * (0.6 - 0.7 * trait(4))), place)
            .add(frame.position);
          const waterM = place.y + FOAM_M;
          fly(place, ageS);
          const hasFallen = place.y < waterM;
          place.y = Math.max(place.y, waterM);
          droplet.sizeM = lerp(0.15, 1.3, trait(5) ** 3) * (0.6 + 1.6 * life) * (0.4 + 0.6 * splash);
          droplet.opacity = (hasFallen ? 0.35 : lerp(0.9, 0.4, trait(5))) * (1 - life * life);
          yield droplet;
        }
      }
    }
  }
}
