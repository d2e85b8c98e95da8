import { Vector3 } from 'three';
import { buildTrack, type Track } from '../../build';
import { changeSection, type Design, mirrorCoaster, rightOf, sectionsOf } from '../../design';
import { Frame, frameAt, JOINED_M } from '../../geometry';

function middleOf(track: Track | null, index: number): Vector3 | undefined {
  const built = track?.sections[index];
  return built && frameAt(track.bones, (built.startM + built.endM) / 2, new Frame()).position;
}

/**
 * The first coaster's mirror image. Where the ways home to the left and to the right are equally short, as from track
 * that never turns, a connector would take the same one again, and so is told its side.
 */
export function mirrorImageOf(design: Design): Design {
  const [coaster] = design.tracks;
  const { xM, zM, headingDeg } = coaster.start;
  const start = new Vector3(xM, 0, zM);
  const { track } = buildTrack(coaster);
  let image = mirrorCoaster(design);
  for (const [index, section] of sectionsOf(design).entries()) {
    const wanted = section.kind === 'connector' && section.side === 'shortest' && middleOf(track, index);
    if (!wanted) continue;
    wanted.sub(start).reflect(rightOf(headingDeg)).add(start);
    const isImage = ({ tracks }: Design): boolean =>
      (middleOf(buildTrack(tracks[0]).track, index)?.distanceTo(wanted) ?? Infinity) < JOINED_M;
    const sided = ['left', 'right'].map((side) => changeSection(image, section.id, { side }));
    image = [image, ...sided].find(isImage) ?? image;
  }
  return image;
}
