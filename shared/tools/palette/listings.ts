// The names and descriptions of the pieces that are no element. An element declares its own.
import { PLAN_VIEW } from '../../sections';
import type { Listing } from './piece';

function listed<Name extends string>(
  group: Listing['group'],
  pieces: Record<Name, Omit<Listing, 'group'>>,
): Record<Name, Listing> {
  const entries = Object.entries<Omit<Listing, 'group'>>(pieces).map(([name, piece]) => [name, { ...piece, group }]);
  return Object.fromEntries(entries);
}

export const BASIC_LISTINGS = listed('Basics', {
  station: {
    label: 'Station',
    description: 'Where riders board, and the ride starts and ends.',
    otherNames: ['platform', 'loading'],
  },
  lift: { label: 'Lift hill', description: 'A chain pulls the train up a slope.', otherNames: ['chain lift', 'ramp'] },
  launch: {
    label: 'Launch',
    description: 'Motors speed the train up along a straight.',
    otherNames: ['LSM', 'LIM', 'booster', 'accelerator'],
  },
  straight: { label: 'Straight', description: 'Carries on at the same slope and bank.', otherNames: ['flat track'] },
  curve: {
    label: 'Curve',
    description: 'A plain bend, with a length, turn, pitch and bank that you set.',
    otherNames: ['bend', 'arc'],
    view: PLAN_VIEW,
  },
  pitchUp: { label: 'Pitch up', description: 'Bends upward by 25°.', otherNames: ['climb', 'pull-up'] },
  pitchDown: { label: 'Pitch down', description: 'Bends downward by 25°.', otherNames: ['crest', 'descend'] },
  levelOut: {
    label: 'Level out',
    description: 'Bends from the present slope to level.',
    otherNames: ['flatten', 'valley'],
  },
  spline: {
    label: 'Spline',
    description: 'Free-form track through points that you drag.',
    otherNames: ['freeform', 'custom', 'vertices', 'nodes'],
    view: PLAN_VIEW,
  },
});

export const DEVICE_LISTINGS = listed('Devices', {
  brake: {
    label: 'Brake run',
    description: 'Slows the train to walking pace.',
    otherNames: ['final brakes', 'friction brakes'],
  },
  magneticBrake: {
    label: 'Magnetic brake',
    description: 'Fins that slow the train smoothly, but never stop it.',
    otherNames: ['eddy current brakes', 'fins'],
  },
  trim: {
    label: 'Trim',
    description: 'Takes a little speed off a train that is too fast.',
    otherNames: ['trim brake'],
  },
  holdingBrake: {
    label: 'Holding brake',
    description: 'Stops the train for a moment, as at the edge of a dive.',
    otherNames: ['dive coaster hold'],
  },
  blockBrake: {
    label: 'Block brake',
    description: 'Holds a train until the track ahead is clear.',
    otherNames: ['mid-course brake run', 'MCBR'],
  },
  cableLift: { label: 'Cable lift', description: 'A fast, steep lift.', otherNames: ['lift hill', 'elevator'] },
  swingLaunch: {
    label: 'Swing launch',
    description: 'Launches the train forward, backward and forward again.',
    otherNames: ['multi-pass launch', 'triple launch', 'shuttle'],
  },
});

export const FORCE_LISTINGS = listed('Forces', {
  force: {
    label: 'Force section',
    description: 'Track that follows curves of vertical g, lateral g and roll.',
    otherNames: ['FVD', 'force vector design'],
  },
  geometric: {
    label: 'Geometric',
    description: 'Track that follows curves of pitch, yaw and roll.',
    otherNames: ['FVD', 'geometric section'],
  },
  zeroGHill: {
    label: '0 g hill',
    description: 'Force curves for a hill with weightless airtime.',
    otherNames: ['zero-g hill', 'floater', 'parabola'],
  },
  pullOut: {
    label: 'Pull-out',
    description: 'Force curves that pull out of a dive, or up into a climb.',
    otherNames: ['pull-up', 'valley'],
  },
  forceTurn: {
    label: 'Force turn',
    description: 'Force curves for a level turn of about 90°.',
    otherNames: ['FVD turn'],
    view: PLAN_VIEW,
  },
  forceLoop: { label: 'Force loop', description: 'Force curves for a vertical loop.', otherNames: ['FVD loop'] },
});

export const BODY_LISTINGS = listed('Water and spin', {
  splashdown: {
    label: 'Splashdown',
    description: 'Drops a boat into a pool.',
    otherNames: ['log flume', 'chute', 'water drop'],
  },
  channel: {
    label: 'Channel',
    description: 'A trough in which a boat floats with the current.',
    otherNames: ['flume', 'trough', 'river'],
  },
  channelTurn: {
    label: 'Channel turn',
    description: 'A level bend in a channel.',
    otherNames: ['flume turn', 'trough'],
    view: PLAN_VIEW,
  },
  conveyor: {
    label: 'Conveyor',
    description: 'A belt that lifts a boat out of the water.',
    otherNames: ['boat lift', 'belt'],
  },
  spinRelease: {
    label: 'Spin release',
    description: 'Lets spinning cars turn freely.',
    otherNames: ['unlock', 'spinner'],
  },
  spinLock: {
    label: 'Spin lock',
    description: 'Turns spinning cars to face forward, and holds them.',
    otherNames: ['align', 'spinner'],
  },
});

export const SWITCH_LISTINGS = listed('Switches', {
  switchLaunch: {
    label: 'Swing launch and switch',
    description: 'Launches forward, back up a spike behind a fast switch, and forward over a hill. For a circuit.',
    otherNames: ['multi-pass launch', 'triple launch', 'multi-launch', 'fast switch'],
  },
  deadEnd: {
    label: 'Dead end',
    description: 'Stops the train on a climb, and sends it on backwards. A circuit needs two.',
    otherNames: ['switchback', 'reverse', 'backwards', 'broken track'],
  },
  unloadPlatform: {
    label: 'Unload platform',
    description: 'A second station, at which every train stops.',
    otherNames: ['second station', 'exit platform'],
  },
  twoPlatforms: {
    label: 'Two platforms',
    description: 'Trains take them in turn. It can replace the first station.',
    otherNames: ['dual station', 'dual loading', 'twin station', 'double station'],
    view: PLAN_VIEW,
  },
  switch: {
    label: 'Switch',
    description: 'Starts a branch, which you build like any track. It can end, or rejoin.',
    otherNames: ['points', 'turnout', 'siding', 'branch', 'fork'],
    view: PLAN_VIEW,
  },
});

export const MOVING_LISTINGS = listed('Moving track', {
  dropTrack: {
    label: 'Drop track',
    description: 'Stops the train, and falls with it.',
    otherNames: ['free fall', 'vertical drop track'],
  },
  tiltTrack: {
    label: 'Tilt track',
    description: 'Stops the train, tips it straight down, and lets it go.',
    otherNames: ['tilt coaster', 'seesaw', 'teeter'],
  },
  turntable: {
    label: 'Turntable',
    description: 'Stops the train, and turns it to face another way.',
    otherNames: ['rotating track', 'rotate'],
    view: PLAN_VIEW,
  },
  elevator: {
    label: 'Elevator',
    description: 'Stops the train, and takes it straight up.',
    otherNames: ['vertical lift', 'elevator lift'],
  },
  transferTable: {
    label: 'Transfer table',
    description: 'Track that slides to storage tracks, where spare trains are parked.',
    otherNames: ['transfer track', 'storage', 'maintenance bay', 'depot'],
    view: PLAN_VIEW,
  },
});
