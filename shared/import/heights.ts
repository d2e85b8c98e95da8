import { BONE_STRIDE, type BoneData, type Bones } from '../track/bones';

/** Of the rails, at each bone. */
export const heightsOf = ({ data }: Bones): BoneData => data.filter((_, at) => at % BONE_STRIDE === 1);
