// Every coaster of a park, with its supports and the run of its trains.

import { type Report, startOf, supportedTracksOf, supportsAround } from '../../analysis';
import type { Track } from '../../build';
import type { TrackDesign } from '../../design';
import { courseOf, dispatchTimeS, drawnZonesOf, type OperatedRun, operate, runOnOf, type Zone } from '../../dynamics';
import type { DrawnTrack } from '../../mesh';
import type { Support, SupportedTrack } from '../../structure';

export interface ParkCoaster extends OperatedRun, Pick<Report, 'course' | 'train' | 'operation' | 'trackStyle'> {
  /** Absent for the coaster that the report is of. */
  neighbour?: TrackDesign;
  drawn: DrawnTrack;
  supports: Support[];
  /** Every coaster of the park. */
  coasters: SupportedTrack[];
  /** When its train leaves its station, on the clock of the report's ride. */
  dispatchS: number;
}

function drawnTrackOf({ bones, sections, network }: Track, zones: Zone[], train: Report['train']): DrawnTrack {
  return {
    bones,
    network,
    sections: sections.map(({ section, startM, endM }) => ({
      id: section.id,
      startM,
      endM,
      entryHeadingRad: 0,
      entry: null,
    })),
    zones: drawnZonesOf(zones),
    train,
    heartlineM: train.heartlineM,
  };
}

function ranOn(operated: OperatedRun): OperatedRun {
  const { moves, ...others } = runOnOf(operated);
  return { run: moves ? { ...operated.run, moves } : operated.run, ...others, trafficFault: operated.trafficFault };
}

/** The report's own comes first. Where there are several, their other trains go on after each run has ended. */
export function parkCoastersOf(report: Report): [ParkCoaster, ...ParkCoaster[]] {
  const [supports, ...theirSupports] = supportsAround(report);
  const coasters = supportedTracksOf(report);
  const neighbours = report.neighbours.coasters.map(({ design, track, zones, train, trackStyle }, index) => {
    const { operation } = design;
    const course = courseOf(track, report.ground);
    return {
      ...ranOn(operate(course, { train, ...startOf(design, {}) }, operation)),
      ...{ course, train, operation, trackStyle, coasters },
      neighbour: design,
      drawn: drawnTrackOf(track, zones, train),
      supports: theirSupports[index],
      dispatchS: dispatchTimeS(operation, report.operation),
    };
  });
  // Spreading the report would run its checks.
  const { run, otherFrontsM, otherCars, trafficFault } = neighbours.length > 0 ? ranOn(report) : report;
  const { course, train, operation, trackStyle } = report;
  const own = { run, otherFrontsM, otherCars, trafficFault, course, train, operation, trackStyle, supports, coasters };
  return [{ ...own, drawn: drawnTrackOf(report.track, report.zones, train), dispatchS: 0 }, ...neighbours];
}
