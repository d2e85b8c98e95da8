// A transfer table rolls sideways on cross beams.
import { evenSteps } from '../../core';
import { BOTH_SIDES } from '../builder/MeshBuilder';
import { pointAt } from '../builder/TrackSpan';
import { bearersOf, GIRDER_M, type Machine } from './machine';
import { raised } from './Steelwork';

const WHEEL_M = 0.22;
const BEAM_M = 0.5;
const POST_SPACING_M = 6;

export const runways: Machine = {
  addFrame(steel, { trackSpan, slide }) {
    const { deckM, sideM, isHanging } = steel.site.gauge;
    const levelM = -deckM - GIRDER_M - WHEEL_M - BEAM_M / 2;
    for (const place of bearersOf(trackSpan)) {
      const [near, far] = BOTH_SIDES.map((side) => pointAt(place, side * (sideM + 0.6), levelM)).sort(
        (a, b) => a.dot(slide) - b.dot(slide),
      );
      far.add(slide);
      steel.beam(near, far, 0.4, BEAM_M);
      for (const end of [near, far]) steel.bar(end, raised(end, isHanging ? -0.7 : 0.7), 0.3, 0.3, 'warning');
      for (const share of evenSteps(1, Math.ceil(near.distanceTo(far) / POST_SPACING_M)))
        steel.post(near.clone().lerp(far, share), 0.36);
    }
  },

  addMoving(steel, { trackSpan }) {
    const { deckM, sideM } = steel.site.gauge;
    const underM = -deckM - GIRDER_M;
    for (const place of bearersOf(trackSpan)) {
      steel.mesh
        .at(place)
        .paint('iron')
        .box([0, underM + 0.15, 0], [2 * sideM - 0.3, 0.4, 0.5]);
      for (const side of BOTH_SIDES) {
        const [from, to] = [-0.15, 0.15].map((zM) => pointAt(place, side * (sideM - 0.5), underM, zM));
        steel.drum(from, to, WHEEL_M, 'padding');
      }
    }
  },
};
