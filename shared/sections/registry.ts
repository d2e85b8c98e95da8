import { barrelRollDrop } from './elements/barrelRollDrop';
import { batwing } from './elements/batwing';
import { cobraRoll } from './elements/cobraRoll';
import { corkscrew } from './elements/corkscrew';
import { diveDrop } from './elements/diveDrop';
import { diveLoop } from './elements/diveLoop';
import { doubleDown } from './elements/doubleDown';
import { doubleUp } from './elements/doubleUp';
import { drop } from './elements/drop';
import { helix } from './elements/helix';
import { hill } from './elements/hill';
import { horseshoe } from './elements/horseshoe';
import { immelmann } from './elements/immelmann';
import { inclinedLoop } from './elements/inclinedLoop';
import { loop } from './elements/loop';
import { nonInvertingLoop } from './elements/nonInvertingLoop';
import { outwardHill } from './elements/outwardHill';
import { overbank } from './elements/overbank';
import { pitchChange } from './elements/pitchChange';
import { preDrop } from './elements/preDrop';
import { pretzelLoop } from './elements/pretzelLoop';
import { sBend } from './elements/sBend';
import { seaSerpent } from './elements/seaSerpent';
import { sidewinder } from './elements/sidewinder';
import { speedHill } from './elements/speedHill';
import { stall } from './elements/stall';
import { topHat } from './elements/topHat';
import { turn } from './elements/turn';
import { twistedHill } from './elements/twistedHill';
import { waveTurn } from './elements/waveTurn';
import { zeroGRoll } from './elements/zeroGRoll';
import { connector } from './kinds/connector';
import { curve } from './kinds/curve';
import { force } from './kinds/force';
import { geometric } from './kinds/geometric';
import { imported } from './kinds/imported';
import { dropTrack, elevator, tiltTrack, transferTable, turntable } from './kinds/movingTrack';
import { spline } from './kinds/spline';
import { straight } from './kinds/straight';
import { branchEnd, merge, trackSwitch } from './kinds/switches';
import { heartlineRoll } from './sketches/heartlineRoll';
import { ramp } from './sketches/ramp';
import { spike } from './sketches/spike';

/** Every kind of section, by the name that files use for it. */
export const SECTION_KINDS = {
  straight,
  curve,
  force,
  geometric,
  spline,
  imported,
  connector,
  ramp,
  pitchChange,
  drop,
  preDrop,
  doubleDown,
  hill,
  speedHill,
  twistedHill,
  outwardHill,
  waveTurn,
  doubleUp,
  topHat,
  turn,
  overbank,
  horseshoe,
  helix,
  sBend,
  loop,
  corkscrew,
  zeroGRoll,
  heartlineRoll,
  immelmann,
  diveLoop,
  sidewinder,
  cobraRoll,
  seaSerpent,
  batwing,
  inclinedLoop,
  nonInvertingLoop,
  pretzelLoop,
  diveDrop,
  barrelRollDrop,
  stall,
  spike,
  switch: trackSwitch,
  branchEnd,
  merge,
  dropTrack,
  tiltTrack,
  turntable,
  elevator,
  transferTable,
};

export type SectionKindName = keyof typeof SECTION_KINDS;
