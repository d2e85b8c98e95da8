// Trains, devices, the stepper, blocks and seat forces. It sees a track, never a design.

export { runThroughMps } from './blocks/blockStop';
export { type Block, blocksOf, holdOn, homesOf } from './blocks/blocks';
export { type Itinerary, itineraryOf } from './blocks/itinerary';
export { areOverlapping, Journey } from './blocks/Journey';
export { isCycle, loneTraffic, trafficOn } from './blocks/opening';
export { type OperatedRun, operate, type RunOn, runOnOf, simulate } from './blocks/operate';
export { Traffic } from './blocks/traffic';
export type { Obstacle, RouteFault, TrafficFault } from './blocks/trafficRecord';
export { boatMassOf, hullOf } from './bodies/hull';
export { type CarMotion, type CarPlaces, moveToBody, type Sway, swayAt } from './bodies/sway';
export { tubMassOf, tubRadiusM } from './bodies/tub';
export { CHANNEL_WATER_M, joinedChannels, lakeRound } from './bodies/Waterway';
export { Coasting, coastingAcceleration, Losses, lossMps2 } from './course/coasting';
export { type Course, courseOf, legAt, railsOf } from './course/course';
export { homeOf } from './course/home';
export { type Incline, inclineOf } from './course/incline';
export { BRAKE_SETTLING_S } from './devices/brake';
export { HARDEST_REAL_STOP_G, type Hardware } from './devices/device';
export { LAUNCH_SETTLING_S, launch, ratedLaunch } from './devices/launch';
export { overlapM } from './devices/overlap';
export {
  createDevice,
  DEVICE_KINDS,
  type Device,
  type DeviceKindName,
  type DeviceRange,
  type DeviceValues,
} from './devices/registry';
export {
  driveSpeedOf,
  endsBlock,
  isBlockBrake,
  isLaunch,
  isLift,
  isShuttleStation,
  isStation,
  isSwingLaunch,
  passesOf,
  releaseSpeedOf,
  replacesRails,
  stopTimeOf,
  swingsOf,
  traitsOf,
} from './devices/traits';
export {
  areOneDevice,
  channelsIn,
  type DrawnZone,
  directionOf,
  drawnZonesOf,
  liftsIn,
  originalOf,
  plannedTurnBacksOf,
  routeZonesOf,
  stationsIn,
  type Zone,
  zonesAlong,
  zonesOf,
  zonesOfSection,
} from './devices/zones';
export { type FailedLaunch, failLaunch, type LaunchPass } from './failure/failedLaunch';
export type { RollbackEnding } from './failure/UnpoweredTrain';
export { CarPose } from './forces/CarPose';
export { type EnergyBudget, effortsOf, energyBudgetOf } from './forces/energyBudget';
export { type CarForces, forcesByCar, mapCarForces } from './forces/everySeat';
export { type LoadColumns, loadColumnsOf } from './forces/loadColumns';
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
} from './forces/seatForces';
export { gapsBetween } from './forces/steadySteps';
export { type CarLoad, CarLoads, greatestWheelLoadN, WHEELS, type WheelLoads, wheelLoadsOf } from './forces/wheelLoads';
export { type CarriageMotion, carry, carryInMotion, type Pace, returnDurationOf } from './network/carriage';
export {
  type Carriage,
  type Crossing,
  type Direction,
  farEndOf,
  type Lap,
  type Leg,
  type Network,
  nearEndOf,
  type RailEnd,
  type Switch,
  type Way,
} from './network/network';
export {
  type CarriageMove,
  carriageShareAt,
  latestMoves,
  moveCarrying,
  movesOfTrain,
  type Steps,
  shareOfMove,
  type TrackMoves,
  type TrackShares,
  trackSharesAt,
} from './network/trackMoves';
export {
  behindOnLegM,
  carriedAt,
  frameBehind,
  frontBetweenM,
  jumpsAt,
  parkedPlacesOf,
  rolledToM,
  type TrainPlace,
} from './network/trainPlace';
export { type Outcome, type Run, withRigidCars } from './stepper/run';
export { MAX_RIDE_S, type ManagedTrain, type RideSetup, recordRun } from './stepper/simulate';
export { Motion, step } from './stepper/stepper';
export { type Hold, placeTrain } from './stepper/trainState';
export { BODY_KINDS, type BodyKindName, type CarBody, createBody } from './train/carBodies';
export { CarFrames } from './train/carFrames';
export { STEP_S, STEPS_PER_SECOND } from './train/clock';
export { DISPATCH_FIELDS, type Dispatch, dispatchTimeS, dispatchTogether } from './train/dispatch';
export { climbFromSpeed, speedForClimb, speedSquaredForClimb } from './train/energy';
export { seatForce } from './train/ForceField';
export { createOperation, OPERATION_FIELDS, type Operation } from './train/operation';
export { emptySeatIndices, isPlaceTaken, isSeatTaken, seatPlacesOf, toggledSeat } from './train/riders';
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
