// Where a walker is put down.
import { Box3, Vector3 } from 'three';
import type { TrackStyle } from '../../design';
import { Frame, frameAt, LEFT, segmentsOf, UP } from '../../geometry';
import { isSameMover, movingRailsOf, type NetworkTrack } from '../../mesh';
import { trackBox } from '../../structure';
import { anchorOn, type Holder, levelToward, PARK, UNMOVED } from './anchor';
import type { LivePark } from './LivePark';
import type { OpenPark } from './openPark';
import { Walker } from './Walker';

/** From the start of a track that has no path round it. */
const BESIDE_M = 18;
const SHOREWARD_M = 3;
const MAX_SHOREWARD_TRIES = 300;

/** On the ground. From a lake, it backs away to dry land. */
export function standingAt(park: LivePark, place: Vector3, facing: Vector3): Walker {
  const feet = place.clone();
  const onward = facing.clone().setY(0).setLength(-SHOREWARD_M);
  for (let tries = 0; tries < MAX_SHOREWARD_TRIES && park.ground.basinAt(feet.x, feet.z); tries++) feet.add(onward);
  feet.y = park.ground.heightAt(feet.x, feet.z);
  return new Walker(park, anchorOn(PARK, UNMOVED, feet, UP), { kind: 'ground' }, levelToward(facing));
}

/** On the path by the station, facing the ride. */
export function arrivingAt({ park, layout }: OpenPark): Walker {
  const start = frameAt(park.bonesOf(), 0, new Frame());
  const beside = start.axis(LEFT).setY(0).setLength(BESIDE_M).add(start.position);
  const place = layout.path.at(layout.gates[0])?.place ?? beside;
  const own = layout.tracks.slice(0, segmentsOf(park.bonesOf()).length).flat();
  const middle = new Box3().setFromPoints(own).getCenter(new Vector3());
  return standingAt(park, place, middle.sub(place));
}

/** On top of the track, facing along it. */
export function onTrackAt(park: LivePark, distanceM: number, style: TrackStyle, track: NetworkTrack): Walker {
  const frame = frameAt(park.bonesOf(), distanceM, new Frame());
  const normal = frame.axis(UP);
  const feet = frame.position.clone().addScaledVector(normal, trackBox(style, track.train.heartlineM).max.y);
  const under = movingRailsOf(track, style).find(({ startM, endM }) => distanceM >= startM && distanceM < endM);
  const index = park.movingTrack.findIndex(({ mover }) => under && isSameMover(mover, under.mover));
  const holder: Holder = index < 0 ? PARK : { kind: 'movingTrack', index };
  const asBuilt = { ...UNMOVED, position: park.movingTrack[index]?.middle ?? UNMOVED.position };
  const facing = frame.orientation.premultiply(park.poseOf(holder).orientation);
  return new Walker(park, anchorOn(holder, asBuilt, feet, normal), { kind: 'track', distanceM }, facing);
}
