// A transfer table rolls sideways on cross beams.
import { GIRDER_M, RUNWAY_M, raised } from '../../structure';
import { BOTH_SIDES } from '../builder/MeshBuilder';
import { pointAt } from '../builder/TrackSpan';
import { bearersOf, type Machine } from './machine';

export const runways: Machine = {
  addFrame(steel, { frame }) {
    for (const { beam, legs } of frame.bearersM.map((atM) => frame.runway(atM))) {
      steel.beam(beam.from, beam.to, beam.widthM, RUNWAY_M.beam);
      for (const end of [beam.from, beam.to])
        steel.bar(end, raised(end, frame.gauge.isHanging ? -0.7 : 0.7), 0.3, 0.3, 'warning');
      for (const leg of legs) steel.leg(leg);
    }
  },

  addMoving(steel, carriage) {
    const { deckM, sideM } = steel.site.gauge;
    const underM = -deckM - GIRDER_M;
    for (const place of bearersOf(carriage)) {
      steel.mesh
        .at(place)
        .paint('iron')
        .box([0, underM + 0.15, 0], [2 * sideM - 0.3, 0.4, 0.5]);
      for (const side of BOTH_SIDES) {
        const [from, to] = [-0.15, 0.15].map((zM) => pointAt(place, side * (sideM - 0.5), underM, zM));
        steel.drum(from, to, RUNWAY_M.wheel, 'padding');
      }
    }
  },
};
