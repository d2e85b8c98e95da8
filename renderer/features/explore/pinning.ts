// Pinning a camera or a sensor to what the user is aiming at.

import { Vector3, type Vector3Tuple } from 'three';
import { phraseOf, quoted, roundTo, toDegrees } from '../../../shared/core';
import type { Design } from '../../../shared/design';
import { freeName, instrumentsOf, type Mount, withFirstId, withInstruments } from '../../../shared/design';
import type { Aim, Holder } from '../../../shared/studies';
import { notify } from '../../kit/notices';
import { edit } from '../../state/document/documentStore';

/** A surface whose normal is steeper than this is a floor or a roof. */
const LEVEL_SINE = 0.7;

const rounded = (xyz: Vector3Tuple): Vector3Tuple => xyz.map((value) => roundTo(value, 4)) as Vector3Tuple;

function mountOn(holder: Holder): Mount | null {
  if (holder.kind === 'car') return { on: 'car', car: holder.car + 1 };
  if (holder.kind === 'boat') return { on: 'boat', lake: holder.lake + 1 };
  return holder.kind === 'park' ? { on: 'park' } : null;
}

/** Out from a wall or, on a floor, the way that the user looks. */
function turnDegOf({ anchor, gaze }: Aim): number {
  const { x, z } = new Vector3(...(Math.abs(anchor.normal[1]) > LEVEL_SINE ? gaze : anchor.normal));
  return roundTo(-toDegrees(Math.atan2(x, z)), 0);
}

/** What is pinned to another coaster's car belongs to that coaster. */
function pin(label: string, { surface }: Aim, change: (design: Design) => Design, news: string): void {
  const owner = surface.kind === 'car' || surface.kind === 'rider' ? surface.neighbour : undefined;
  const onOwner = (design: Design): Design => {
    const { instruments } = change(owner ? withFirstId(design, owner.id) : design);
    return { ...design, instruments };
  };
  try {
    edit(label, onOwner);
    notify({
      tone: 'success',
      title: news,
      lines: owner && [`It is there when ${quoted(owner.name)} is the chosen coaster.`],
    });
  } catch (error) {
    notify({ tone: 'error', title: 'Could not pin it', lines: [phraseOf(error)] });
  }
}

export function pinCamera(aim: Aim | null): void {
  const mount = aim && mountOn(aim.anchor.holder);
  if (!aim || !mount) {
    notify({ tone: 'brief', title: 'On foot, aim at a car, a boat or something that stands in the park.' });
    return;
  }
  const placing = {
    pointM: rounded(aim.anchor.pointM),
    normal: rounded(aim.anchor.normal),
    turnDeg: turnDegOf(aim),
    tiltDeg: 0,
  };
  const adding = (design: Design): Design => {
    const { cameras } = instrumentsOf(design);
    return withInstruments(design, {
      cameras: [...cameras, { name: freeName('Camera', cameras), ...mount, ...placing }],
    });
  };
  const news = mount.on === 'park' ? 'Pinned a camera that follows the train.' : 'Pinned a camera.';
  pin('Pin Camera', aim, adding, `${news} Choose it in Ride.`);
}

export function pinSensor(aim: Aim | null): void {
  const holder = aim?.anchor.holder;
  if (!aim || holder?.kind !== 'car') {
    notify({ tone: 'brief', title: 'On foot, aim at a car of the train. One in the station is easiest.' });
    return;
  }
  const adding = (design: Design): Design => {
    const { sensors } = instrumentsOf(design);
    const sensor = { name: freeName('Sensor', sensors), car: holder.car + 1, pointM: rounded(aim.anchor.pointM) };
    return withInstruments(design, { sensors: [...sensors, sensor] });
  };
  pin('Pin Sensor', aim, adding, 'Pinned a sensor. Choose it as the charts’ seat.');
}
