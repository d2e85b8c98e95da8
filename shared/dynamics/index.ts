// Trains, devices, the stepper, blocks and seat forces. It sees a track, never a design.

export { runThroughMps } from './blockStop';
export { type Block, blockIndexAt, blocksOf, holdOn } from './blocks';
export { boatMassOf, hullOf } from './bodies/hull';
export { type CarMotion, type CarPlaces, moveToBody, type Sway, swayAt } from './bodies/sway';
export { tubMassOf, tubRadiusM } from './bodies/tub';
export { CHANNEL_WATER_M, joinedChannels, lakeRound } from './bodies/Waterway';
export { CarPose } from './CarPose';
export { Coasting, coastingAcceleration, type Incline, inclineOf, Losses } from './coasting';
export {
  createDevice,
  DEVICE_KINDS,
  type Device,
  type DeviceKindName,
  type DeviceValues,
  type Stretch,
} from './devices';
export { BRAKE_SETTLING_S } from './devices/brake';
export type { DeviceKind } from './devices/device';
export { LAUNCH_SETTLING_S, launch, ratedLaunch } from './devices/launch';
export { isShuttleStation, isSwingLaunch, swingsOf } from './devices/shuttling';
export { type EnergyBudget, effortsOf, energyBudgetOf } from './energyBudget';
export { type CarForces, forcesByCar, mapCarForces } from './everySeat';
export { homeOf, markBefore } from './home';
export { type LoadColumns, loadColumnsOf } from './loadColumns';
export { overlapM } from './nearbyDevices';
export { type OperatedRun, operate } from './operate';
export {
  AXES,
  type Axis,
  createForces,
  type Forces,
  onSeatAxes,
  perAxis,
  type RowTrace,
  tracePoint,
  traceRow,
} from './seatForces';
export {
  type Company,
  courseOf,
  MAX_RIDE_S,
  type Outcome,
  type RideSetup,
  type Run,
  railBound,
  simulate,
} from './simulate';
export { gapsBetween } from './steadySteps';
export { Motion, step } from './stepper';
export { Traffic, type TrafficFault, trafficOn } from './traffic';
export { BODY_KINDS, type BodyKindName, type CarBody, createBody } from './train/carBodies';
export { CarFrames } from './train/carFrames';
export { STEP_S, STEPS_PER_SECOND } from './train/clock';
export { climbFromSpeed, speedForClimb, speedSquaredForClimb } from './train/energy';
export { createOperation, OPERATION_FIELDS, type Operation } from './train/operation';
export { isPlaceTaken, isSeatTaken, seatPlacesOf, toggledSeat } from './train/riders';
export { seatForce } from './train/seatForce';
export {
  type Coupling,
  carOfRow,
  dragLoadFactor,
  middleRow,
  noseM,
  rowCount,
  rowPlace,
  rowSetbackM,
  SEAT_WIDTH_M,
  seatCount,
  seatLeftM,
  tailM,
  trainLengthM,
  trainMassKg,
  trainSpanM,
  withoutSpin,
} from './train/train';
export { areBuiltAlike, type SeatPlace, TRAIN_FIELDS, type Train } from './train/trainFields';
export { presetOf, TRAIN_PRESETS, type TrainPresetName } from './train/trainPresets';
export { type Course, placeTrain } from './trainState';
export { plannedTurnBacksOf, type Zone, zonesOf, zonesOfSection } from './zones';
