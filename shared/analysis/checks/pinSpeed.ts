// Force sections that are shaped for a pin's saved speed, which the train no longer has there.

import type { BuiltSection } from '../../build';
import { passOver, stepPassing, type TrainRun } from '../../build';
import { betweenEntries, evenSteps, GRAVITY_MPS2 } from '../../core';
import { isMovingTrack, lineTo } from '../../design';
import { type Bones, Frame, frameAt } from '../../geometry';
import { PIN_STEP_M } from '../../sections';
import { createFault } from '../findings/fault';
import { type Finding, placeOnRide } from '../findings/finding';

/** Riders barely notice less, beside a force section's several g. It is Camelback's own figure. */
const NOTICED_G = 0.5;
const SAMPLE_M = 3;

function sharpestCurvaturePerM(bones: Bones, { startM, endM }: BuiltSection): number {
  const frame = new Frame();
  const places = evenSteps(endM - startM, Math.max(1, Math.ceil((endM - startM) / SAMPLE_M)));
  return Math.max(
    ...places.map((intoM) =>
      frameAt(bones, startM + intoM, frame)
        .curvature()
        .length(),
    ),
  );
}

/** The force sections that a pinned one leads to, with no other pin or moving track on the way. */
function shapedFrom(built: BuiltSection[], index: number): BuiltSection[] {
  const sections = built.map(({ section }) => section);
  const setsSpeed = (at: number): boolean => Boolean(sections[at].pin) || isMovingTrack(sections[at]);
  const isLedTo = (at: number): boolean => [...lineTo(sections, at), at].findLast(setsSpeed) === index;
  return isMovingTrack(sections[index])
    ? []
    : built.filter(({ section }, at) => section.kind === 'force' && isLedTo(at));
}

/** A coasting train carries a difference in v² along with it, and a curvature k turns that into Δv²·k / g. */
export function pinSpeedFindingsOf(ride: TrainRun): Finding[] {
  const { track, train } = ride;
  return track.sections.flatMap(({ section: { pin, id }, label, startM }, index) => {
    const run = pin?.speedsMps.length ? passOver(ride, { startM, endM: startM }) : null;
    const step = run && stepPassing(run, startM);
    if (!pin || !run || step === null) return [];
    const savedMps = betweenEntries(pin.speedsMps, (run.frontM[step] - startM + train.carLengthM) / PIN_STEP_M);
    const speedMps = run.speedMps[step];
    const curvaturesPerM = shapedFrom(track.sections, index).map((built) => sharpestCurvaturePerM(track.bones, built));
    const offG = (Math.abs(speedMps ** 2 - savedMps ** 2) * Math.max(0, ...curvaturesPerM)) / GRAVITY_MPS2;
    if (offG <= NOTICED_G) return [];
    return {
      ...createFault('pin-speed', { value: offG, limit: NOTICED_G, unit: 'g', section: label, savedMps, speedMps }),
      ...placeOnRide(ride, startM),
      sectionId: id,
    };
  });
}
