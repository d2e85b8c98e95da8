import { useFrame } from '@react-three/fiber';
import type { ReactNode } from 'react';
import type { Material } from 'three';
import type { RideView } from '../../../../shared/analysis';
import type { TrackStyle } from '../../../../shared/design';
import { STEP_S } from '../../../../shared/dynamics';
import { TRACK_CROSS_SECTIONS } from '../../../../shared/structure';
import { frontAt, sampleAt, usePlayback } from '../../../state/playback/playback';
import type { Quality } from '../graphics/quality';
import { useDisposed } from '../graphics/useDisposed';
import { skipsDistantDetail } from '../graphics/useQuality';
import { TrainFigures, type TrainPose } from './TrainFigures';

interface Props {
  view: RideView;
  style: TrackStyle;
  quality: Quality;
  material: Material;
  /** Asked at every frame. By default, they are the run's at the playhead. */
  posesOf?(): TrainPose[];
}

function posesAt(view: RideView, timeS: number): TrainPose[] {
  const own = { frontM: frontAt(view, timeS), speedMps: sampleAt(view.channels.speed, timeS) };
  const others = view.otherFrontsM.map((frontsM) => {
    const frontM = sampleAt(frontsM, timeS);
    return { frontM, speedMps: (frontM - sampleAt(frontsM, timeS - STEP_S)) / STEP_S };
  });
  return [own, ...others].map((pose, index) => ({
    ...pose,
    sway: view.cars && { cars: view.cars[index], step: timeS / STEP_S },
  }));
}

export function Trains({ view, style, quality, material, posesOf }: Props): ReactNode {
  const { train, bones, otherFrontsM } = view;
  const trains = 1 + otherFrontsM.length;
  const { halfGaugeM } = TRACK_CROSS_SECTIONS[style];
  // Every result carries a fresh copy of the train, so it is compared by value.
  const figures = useDisposed(
    () => new TrainFigures({ train, trains, halfGaugeM, fineness: quality }, material),
    [JSON.stringify(train), trains, halfGaugeM, quality, material],
  );
  useFrame(({ camera }) => {
    const poses = posesOf?.() ?? posesAt(view, usePlayback.getState().timeS);
    figures.pose(bones, poses, camera, quality.shadowMapPx > 0, skipsDistantDetail() ? quality.detailRangeM : Infinity);
  });
  return <primitive key={figures.group.uuid} object={figures.group} />;
}
