// The palette's pieces with switches. Each is drafted with its branch on the right.
import { clamp, GRAVITY_MPS2, toDegrees, toRadians } from '../../core';
import { createSection, type SectionChoices, type SectionDraft } from '../../design';
import { climbFromSpeed, createDevice, speedForClimb, type Train, trainLengthM } from '../../dynamics';
import { type Approach, CRAWL_MPS, SECTION_KINDS, shareOfClimbM } from '../../sections';
import { envelopeBounds, stationCrossSection } from '../../structure';
import { brakeLengthM, launchAt, SERVICE_BRAKE_G } from './deviceGoals';
import { ELEMENT_PIECES } from './elementPieces';
import { leadOf, runIn, straightOf, tyres, WALKING_MPS, waitingBrake } from './leadTrack';
import { SWITCH_LISTINGS } from './listings';
import type { Assembly, Piece } from './piece';

/** A switch's curve is not banked. */
const SWITCH_LATERAL_G = 0.6;
const SWITCH_EASING = 0.35;
const SHORTEST_SWITCH_M = 25;
const FAST_SWITCH_S = 2;
/** Between a train and whatever it passes. */
const ROOM_M = 1.5;

const SWING = { speedMps: { train: 27.5, boat: 20 }, accelerationG: 0.8, passes: 3 };
/**
 * Of the launch's energy. With the most swings that a switch allows, the last pass but two has five sevenths and the
 * last but one six, so the hill is higher than the one and the spike than the other.
 */
const HILL_SHARE = 0.75;
const HIGHEST_SWING_SHARE = 6 / 7;
/** Of the launch's speed, the least that a train brings back from the spike. */
const LAST_PASS_SHARE = 0.65;

const DEAD_END = { pitchDeg: 25, pullG: 1.5, leastHeightM: 6, mostMps: 22, keptShare: 0.85 };
const PLATFORM_SPARE_M = 6;
const STOP_S = { unload: 15, platform: 20 };
/** An S-bend that swings by this much moves aside and ahead by these shares of its length. */
const SIDE_STEP = { swingDeg: 45, asideShare: 0.31, aheadShare: 0.915 };

const branchOf = (values: SectionChoices<'switch'>, ...sections: SectionDraft[]): SectionDraft[] => [
  createSection('switch', values),
  ...sections,
  createSection('branchEnd'),
];

/** How far from a platform's rails a train must pass. */
const besidePlatformM = (train: Train): number =>
  stationCrossSection(train).outerM + envelopeBounds(train).max.x + ROOM_M;

/**
 * A level curve that ends far enough to one side to pass a station. Turning by θ in a length L, it moves aside by
 * about L·θ/2, and its tightest curvature is θ / (L·(1 − easing)).
 */
function curveAside(name: string, train: Train, speedMps: number, way: 1 | -1) {
  const asideM = besidePlatformM(train);
  const gentleM = speedMps * Math.sqrt((2 * asideM) / ((1 - SWITCH_EASING) * SWITCH_LATERAL_G * GRAVITY_MPS2));
  const lengthM = Math.ceil(Math.max(SHORTEST_SWITCH_M, gentleM));
  const easing = { easeInPercent: 100 * SWITCH_EASING, easeOutPercent: 100 * SWITCH_EASING };
  const turnDeg = way * Math.ceil(toDegrees((2 * asideM) / lengthM));
  return { lengthM, curve: createSection('curve', { name, lengthM, turnDeg, ...easing }) };
}

/** The lead is as long as the branch's curve, so that a train which waits on the brake is clear of one on the spike. */
function switchLaunch(at: Approach): SectionDraft[] {
  const { train } = at;
  const toMps = SWING.speedMps[train.body?.kind === 'boat' ? 'boat' : 'train'];
  const passMps = (pass: number): number => toMps * Math.sqrt(pass / SWING.passes);
  const { curve, lengthM } = curveAside('Switch curve', train, passMps(2), -1);
  const spike = SECTION_KINDS.spike.palette?.values({ ...at, speedMps: toMps * Math.sqrt(HIGHEST_SWING_SHARE) }, 0);
  const motors = launchAt(train, { fromMps: LAST_PASS_SHARE * toMps, toMps }, SWING.accelerationG);
  return [
    waitingBrake(at, CRAWL_MPS),
    leadOf('Lead to the switch', { ...at, speedMps: CRAWL_MPS }, lengthM),
    ...branchOf(
      { name: 'Fast switch', layout: 'behind', moveS: FAST_SWITCH_S },
      curve,
      createSection('spike', { ...spike, name: 'Spike' }),
    ),
    straightOf('Swing launch', motors.lengthM, createDevice('launch', { ...motors.settings, passes: SWING.passes })),
  ];
}

const SWING_HILL: Piece = {
  ...ELEMENT_PIECES.hill,
  draft: (at, ease) =>
    createSection('hill', {
      ...SECTION_KINDS.hill.palette.values(at, ease),
      heightM: shareOfClimbM(at, HILL_SHARE, 1),
    }),
};

/**
 * The train stops about as high as it could coast. The Stop runs the whole way up, so that its tyres take a slower
 * train the rest of the way, and none rolls back onto the switch as it moves. A second one leaves to the other side, in
 * a zigzag, since to the same side it would lead back across the track before the first.
 */
function deadEnd(at: Approach, needsTurning = false): SectionDraft[] {
  const { train } = at;
  const { pitchDeg, pullG, leastHeightM, mostMps, keptShare } = DEAD_END;
  const brake = createDevice('brake', { speedMps: mostMps, decelerationG: SERVICE_BRAKE_G });
  const brakeM = brakeLengthM(train, at.speedMps, mostMps, SERVICE_BRAKE_G);
  const heightM = Math.max(leastHeightM, keptShare * climbFromSpeed(Math.min(at.speedMps, mostMps)));
  const speedMps = speedForClimb(heightM);
  const [pitchRad, trainM] = [toRadians(pitchDeg), trainLengthM(train)];
  const bendM = Math.ceil(clamp((pitchRad * speedMps ** 2) / (0.6 * pullG * GRAVITY_MPS2), 12, 100));
  // The bend rises by about half of what a slope of its length would.
  const slopeM = Math.max(trainM + 2, heightM / Math.sin(pitchRad) - bendM / 2 + trainM / 2);
  const { curve, lengthM } = curveAside('Backwards curve', train, speedMps, needsTurning ? -1 : 1);
  return [
    ...(at.speedMps > mostMps + 1 ? [straightOf('Brake run', brakeM, brake)] : []),
    leadOf('Lead to the switch', at, lengthM),
    ...branchOf(
      { name: 'Dead-end switch', layout: 'deadEnd' },
      createSection('curve', {
        name: 'Climb',
        lengthM: bendM,
        exitPitchDeg: pitchDeg,
        easeInPercent: 40,
        easeOutPercent: 40,
        devices: [createDevice('stop')],
      }),
      straightOf('Dead end', slopeM, createDevice('stop')),
    ),
    curve,
  ];
}

const platform = (name: string, train: Train, stopS: number): SectionDraft =>
  straightOf(name, trainLengthM(train) + PLATFORM_SPARE_M, createDevice('station', { stopS }));

/** Tyres move the trains all the way through. */
function twoPlatforms(at: Approach): SectionDraft[] {
  const { train } = at;
  const { swingDeg, asideShare, aheadShare } = SIDE_STEP;
  const lengthM = Math.ceil((2 * stationCrossSection(train).outerM + ROOM_M) / asideShare);
  return [
    waitingBrake(at, WALKING_MPS),
    ...branchOf(
      { name: 'Platform switch', isInTurn: true },
      createSection('sBend', { name: 'To platform B', lengthM, swingDeg, bankDeg: 0, devices: [tyres()] }),
      platform('Platform B', train, STOP_S.platform),
      createSection('connector', { name: 'From platform B', turnRadiusM: 10, devices: [tyres()] }),
    ),
    straightOf('To platform A', aheadShare * lengthM, tyres()),
    platform('Platform A', train, STOP_S.platform),
    straightOf('From platform A', aheadShare * lengthM, tyres()),
    createSection('merge'),
  ];
}

/** A siding, until the route is told to take it. */
export function siding({ train, speedMps }: Approach): { branch: SectionDraft[]; lengthM: number } {
  const { curve, lengthM } = curveAside('Branch curve', train, speedMps, 1);
  return { branch: branchOf({ visits: 0 }, curve), lengthM };
}

function plainSwitch(at: Approach): SectionDraft[] {
  const { branch, lengthM } = siding(at);
  return [...branch, leadOf('Main line', at, lengthM)];
}

export const SWITCH_PIECES = {
  switchLaunch: { ...SWITCH_LISTINGS.switchLaunch, drafts: switchLaunch, endsWith: SWING_HILL },
  deadEnd: { ...SWITCH_LISTINGS.deadEnd, drafts: deadEnd },
  unloadPlatform: {
    ...SWITCH_LISTINGS.unloadPlatform,
    needsStation: true,
    drafts: (at) => [runIn(at), platform('Unload platform', at.train, STOP_S.unload)],
  },
  twoPlatforms: { ...SWITCH_LISTINGS.twoPlatforms, drafts: twoPlatforms },
  switch: { ...SWITCH_LISTINGS.switch, drafts: plainSwitch },
} satisfies Record<string, Assembly>;
