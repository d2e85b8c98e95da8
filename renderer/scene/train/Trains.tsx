import { useFrame } from '@react-three/fiber';
import type { ReactNode } from 'react';
import type { Material } from 'three';
import type { TrackStyle } from '../../../shared/design/look';
import { TRACK_SECTIONS } from '../../../shared/park/trackSection';
import type { RideView } from '../../../shared/protocol';
import { frontAt, sampleAt, usePlayback } from '../../ride/playback';
import type { Quality } from '../quality';
import { useDisposed } from '../useDisposed';
import { TrainFigures } from './TrainFigures';

interface Props {
  view: RideView;
  style: TrackStyle;
  quality: Quality;
  material: Material;
}

export function Trains({ view, style, quality, material }: Props): ReactNode {
  const { train, bones } = view;
  const { halfGaugeM } = TRACK_SECTIONS[style];
  // Every result carries a fresh copy of the train, so it is compared by value.
  const figures = useDisposed(
    () => new TrainFigures({ train, trains: 1, halfGaugeM, fineness: quality }, material),
    [JSON.stringify(train), halfGaugeM, quality, material],
  );
  useFrame(({ camera }) => {
    const { timeS } = usePlayback.getState();
    const pose = { frontM: frontAt(view, timeS), speedMps: sampleAt(view.channels.speed, timeS) };
    figures.pose(bones, [pose], camera, quality.shadowMapPx > 0);
  });
  return <primitive key={figures.group.uuid} object={figures.group} />;
}
