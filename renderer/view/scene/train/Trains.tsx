import { useFrame } from '@react-three/fiber';
import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import type { RideView } from '../../../../shared/analysis';
import { parkedPlacesOf, rowCount } from '../../../../shared/dynamics';
import { TRACK_CROSS_SECTIONS } from '../../../../shared/structure';
import { usePlayback } from '../../../state/playback/playback';
import type { PaintedCoaster } from '../../drawnCoaster';
import type { Quality } from '../graphics/quality';
import { useDisposed } from '../graphics/useDisposed';
import { skipsDistantDetail } from '../graphics/useQuality';
import { RiderLimbs } from './RiderLimbs';
import { TrainFigures, type TrainPose } from './TrainFigures';
import { trainPosesAt } from './trainPoses';

/** After the cameras have moved, and before the trains do. */
const BEFORE_THE_TRAINS = -0.25;

interface Props {
  quality: Quality;
  /** Asked at every frame. By default, they are the run's at the playhead. */
  posesOf?(coaster: PaintedCoaster): TrainPose[];
}

const atPlayhead = ({ view, dispatchS }: PaintedCoaster): TrainPose[] =>
  trainPosesAt(view, usePlayback.getState().timeS - dispatchS);

const trainCountOf = ({ otherFrontsM }: RideView): number => 1 + otherFrontsM.length;

function CoasterTrains(props: Props & { coaster: PaintedCoaster; limbs: RiderLimbs }): ReactNode {
  const { coaster, limbs, quality, posesOf = atPlayhead } = props;
  const { view, look, material } = coaster;
  const { train, bones } = view;
  const parked = parkedPlacesOf(view.network, train).map((place) => ({ ...place, speedMps: 0, isEmpty: true }));
  const trains = trainCountOf(view) + parked.length;
  const { halfGaugeM } = TRACK_CROSS_SECTIONS[look.trackStyle];
  // Every result carries a fresh copy of the train, so it is compared by value.
  const figures = useDisposed(
    () => new TrainFigures({ train, trains, halfGaugeM, fineness: quality }, material, limbs),
    [JSON.stringify(train), trains, halfGaugeM, quality, material, limbs],
  );
  useFrame(({ camera }) => {
    const rangeM = skipsDistantDetail() ? quality.detailRangeM : Infinity;
    figures.pose(bones, [...posesOf(coaster), ...parked], camera, quality.shadowMapPx > 0, rangeM);
  });
  return <primitive key={figures.group.uuid} object={figures.group} />;
}

/** The trains of one or more coasters. */
export function Trains({ coasters, ...props }: Props & { coasters: readonly PaintedCoaster[] }): ReactNode {
  const { quality } = props;
  const [{ material }] = coasters;
  const riders = sum(coasters, ({ view }) => trainCountOf(view) * rowCount(view.train) * view.train.seatsPerRow);
  const limbs = useDisposed(() => new RiderLimbs(riders, quality, material), [riders, quality, material]);
  useFrame(() => limbs.clear(quality.shadowMapPx > 0), BEFORE_THE_TRAINS);
  return (
    <>
      <primitive key={limbs.group.uuid} object={limbs.group} />
      {coasters.map((coaster) => (
        <CoasterTrains key={coaster.id} coaster={coaster} limbs={limbs} {...props} />
      ))}
    </>
  );
}
