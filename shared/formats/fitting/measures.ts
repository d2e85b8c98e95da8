import { BONE_STRIDE, type BoneData, type Bones, boneCount, Frame, readBone } from '../../geometry';

/** Of the rails, at each bone. */
export const railHeightsOf = ({ data }: Bones): BoneData => data.filter((_, at) => at % BONE_STRIDE === 1);

export function tightestRadiusM(bones: Bones): number {
  const frame = new Frame();
  let curvaturePerM = 0;
  for (let bone = 0; bone < boneCount(bones); bone++) {
    const { rate } = readBone(bones.data, bone, frame);
    curvaturePerM = Math.max(curvaturePerM, Math.hypot(rate.x, rate.y));
  }
  return 1 / curvaturePerM;
}
