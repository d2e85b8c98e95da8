// Supports, stations and the hardware of each device.
import { type ReactNode, useMemo } from 'react';
import { BoxGeometry, Color, CylinderGeometry, Matrix4, Quaternion, Vector3, type Vector3Tuple } from 'three';
import { evenSteps } from '../../shared/math/scalar';
import type { RideView } from '../../shared/protocol';
import { frameAt } from '../../shared/track/bones';
import { Frame, UP } from '../../shared/track/frame';
import { DEVICE_COLOURS } from '../display/deviceColours';
import { usePreferences } from '../display/preferences';
import { type Instance, Instances } from './Instances';
import { INSTANCE_MATERIAL } from './materials';
import { type Beam, layOutSupports } from './supportLayout';
import { spineSideOf } from './trackProfile';

const POLE = new CylinderGeometry(1, 1, 1, 6, 1, true);
const BOX = new BoxGeometry();

const STEEL = new Color('#dfe4ea');
/** Under a heat map, pale supports would pass for track at the middle of the scale. */
const DARK_STEEL = new Color('#4a5560');
const CONCRETE = new Color('#b9b4a8');
const ROOF = new Color('#31465f');
const DEVICE_PITCH_M = 1.1;
const BAY_M = 4.5;
const PLATFORM_WIDTH_M = 2.6;

function poleOf({ from, to }: Beam, colour: Color): Instance {
  const along = to.clone().sub(from);
  const radiusM = 0.17 + 0.004 * Math.min(from.y, 60);
  const orientation = new Quaternion().setFromUnitVectors(UP, along.clone().normalize());
  return {
    matrix: new Matrix4().compose(
      from.clone().lerp(to, 0.5),
      orientation,
      new Vector3(radiusM, along.length(), radiusM),
    ),
    colour,
  };
}

const footerOf = ({ to }: Beam): Instance => ({
  matrix: new Matrix4().makeScale(1.1, 0.7, 1.1).setPosition(to),
  colour: CONCRETE,
});

/** A box with its place and size on the track's own axes. */
function boxAt(frame: Frame, centreM: Vector3Tuple, sizeM: Vector3Tuple, colour: Color): Instance {
  const centre = frame.axis(new Vector3(...centreM)).add(frame.position);
  return { matrix: new Matrix4().compose(centre, frame.orientation, new Vector3(...sizeM)), colour };
}

/** One bay of a station: two platforms, their posts, and a roof. */
function stationBay(frame: Frame, lengthM: number, { train }: RideView): Instance[] {
  const floorM = train.heartlineM - 1;
  const roofM = Math.max(1.4, floorM + 3.8);
  const edgeM = 0.35 + 0.28 * train.seatsPerRow;
  const outerM = edgeM + PLATFORM_WIDTH_M;
  const groundM = Math.min(floorM - 0.3, -frame.position.y);
  return [
    boxAt(frame, [0, roofM, 0], [2 * outerM + 1, 0.25, lengthM], ROOF),
    ...[1, -1].flatMap((side) => [
      boxAt(
        frame,
        [side * (edgeM + PLATFORM_WIDTH_M / 2), floorM - 0.15, 0],
        [PLATFORM_WIDTH_M, 0.3, lengthM],
        CONCRETE,
      ),
      boxAt(frame, [side * (outerM - 0.2), (roofM + groundM) / 2, 0], [0.22, roofM - groundM, 0.22], STEEL),
    ]),
  ];
}

function deviceBoxes(view: RideView): Instance[] {
  const frame = new Frame();
  return view.zones.flatMap(({ kind, startM, endM }) => {
    const colour = new Color(DEVICE_COLOURS[kind]);
    const count = Math.ceil((endM - startM) / (kind === 'station' ? BAY_M : DEVICE_PITCH_M));
    const pitchM = (endM - startM) / count;
    return evenSteps(endM - startM, count)
      .slice(1)
      .flatMap((intoM) => {
        frameAt(view.bones, startM + intoM - pitchM / 2, frame);
        if (kind === 'station') return stationBay(frame, pitchM, view);
        return [boxAt(frame, [0, spineSideOf(view.heartlineM) * 0.1, 0], [0.3, 0.24, 0.8 * pitchM], colour)];
      });
  });
}

export function Structures({ view, hasSupports }: { view: RideView; hasSupports: boolean }): ReactNode {
  const steel = usePreferences((state) => (state.heatMap ? DARK_STEEL : STEEL));
  const { poles, boxes } = useMemo(() => {
    const beams = hasSupports ? layOutSupports(view.bones, view.heartlineM) : [];
    return {
      poles: beams.map((beam) => poleOf(beam, steel)),
      boxes: [...beams.filter(({ to }) => to.y === 0).map(footerOf), ...deviceBoxes(view)],
    };
  }, [view, hasSupports, steel]);
  return (
    <>
      <Instances geometry={POLE} material={INSTANCE_MATERIAL} instances={poles} />
      <Instances geometry={BOX} material={INSTANCE_MATERIAL} instances={boxes} />
    </>
  );
}
