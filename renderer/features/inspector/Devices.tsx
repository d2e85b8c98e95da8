import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { RideView } from '../../../shared/analysis';
import { guessedDeviceIn } from '../../../shared/analysis';
import { passOver } from '../../../shared/build';
import { clamp, type Fields, MAX_DEVICES_PER_SECTION } from '../../../shared/core';
import type { Section } from '../../../shared/design';
import {
  addDevice,
  changeDevice,
  defaultRangeOn,
  isBoardingStation,
  isJunction,
  removeDevice,
  sectionsOf,
} from '../../../shared/design';
import {
  createDevice,
  DEVICE_KINDS,
  type Device,
  type DeviceKindName,
  isLaunch,
  isShuttleStation,
  isStation,
  replacesRails,
  trainLengthM,
  traitsOf,
  type Zone,
  zonesOfSection,
} from '../../../shared/dynamics';
import type { Span } from '../../../shared/geometry';
import { Select } from '../../kit/widgets/Choice';
import { Group } from '../../kit/widgets/Group';
import { type Change, edit, useDesign } from '../../state/document/documentStore';
import { pathOf } from '../../state/editing/arrival';
import { workingPlaceM } from '../../state/editing/workingPlace';
import { useReviewPane } from '../../state/panes/reviewPaneStore';
import { sectionViewOf, useRide, useView } from '../../state/results/rideStore';
import { CommandButton } from '../../view/controls/CommandButton';
import { FieldList } from '../../view/controls/FieldList';
import { commandOf } from '../../view/registry/features';
import { BrakeGoal, LaunchGoal } from './DeviceGoal';
import { DeviceStretch } from './DeviceStretch';

const DEVICE_LABELS = Object.fromEntries(Object.entries(DEVICE_KINDS).map(([kind, { label }]) => [kind, label]));

/** The speed just before the train's nose reaches a span, and so before any device there has acted. */
function speedReaching(view: RideView, span: Span): number {
  const pass = passOver(pathOf(view), span);
  const step = pass?.frontM.findIndex((atM) => atM + view.train.carLengthM / 2 >= span.startM) ?? -1;
  return pass && step >= 0 ? Math.abs(pass.speedMps[step]) : 0;
}

/** The highest speed while any of the train is on a span. */
function topSpeedOnMps(view: RideView, span: Span): number {
  const { frontM = [], speedMps = new Float64Array() } = passOver(pathOf(view), span) ?? {};
  const isOnIt = (step: number): boolean =>
    frontM[step] >= span.startM && frontM[step] <= span.endM + trainLengthM(view.train);
  return speedMps.reduce((topMps, each, step) => (isOnIt(step) ? Math.max(topMps, each) : topMps), 0);
}

/** It keeps its stretch, its strength and, if it lets trains through, its release speed. */
function MakeBlockBrake({
  id,
  index,
  brake,
}: {
  id: string;
  index: number;
  brake: Extract<Device, { kind: 'brake' }>;
}): ReactNode {
  const { min, max } = DEVICE_KINDS.blockBrake.fields.speedMps;
  const changes = {
    kind: 'blockBrake',
    speedMps: clamp(brake.speedMps, min, max),
    hasDriveTyres: undefined,
    isForLastLeg: undefined,
  };
  const convert = (): void => edit('Make Block Brake', (design) => changeDevice(design, id, index, changes));
  return (
    <button type="button" className="button" onClick={convert}>
      Make it a block brake
    </button>
  );
}

/** It brings its device into view when the user comes to set it from a finding. */
function GuessNote({ zone: { device, startM, endM } }: { zone: Zone }): ReactNode {
  const note = useRef<HTMLParagraphElement>(null);
  const guessed = useReviewPane(({ editing }) => editing && guessedDeviceIn(editing));
  const isWanted = guessed?.kind === device.kind && guessed.middleM >= startM && guessed.middleM <= endM;
  useEffect(() => {
    // The column has no width until the frame after Build mode opens.
    if (isWanted) requestAnimationFrame(() => note.current?.closest('section')?.scrollIntoView({ block: 'start' }));
  }, [isWanted]);
  return (
    <p ref={note} className="note">
      Guessed from the track’s shape, until you set it.
    </p>
  );
}

/** The first station keeps trains for the operation's dwell, and only that one ends a shuttle's ride. */
function fieldsThatApply(sections: Section[], section: Section, device: Device): Fields {
  const { fields } = traitsOf(device);
  if (!isStation(device)) return fields;
  const isBoarding = isBoardingStation(sections, sections.indexOf(section));
  const isIdle = (key: string): boolean =>
    isBoarding ? key === 'stopS' : key === 'turnBacks' && !isShuttleStation(device);
  return Object.fromEntries(Object.entries(fields).filter(([key]) => !isIdle(key)));
}

function DeviceGroup({ section, device, index }: { section: Section; device: Device; index: number }): ReactNode {
  const view = useView();
  const placed = sectionViewOf(view, section.id);
  const { label, about, colour } = traitsOf(device);
  const fields = fieldsThatApply(sectionsOf(useDesign()), section, device);
  const isWhole = device.fromM === undefined && device.toM === undefined;
  const changeTo =
    (key: string, value: unknown): Change =>
    (design) =>
      changeDevice(design, section.id, index, { [key]: value });
  const goal = view &&
    placed &&
    isWhole &&
    section.kind === 'straight' && { section, index, fromMps: speedReaching(view, placed) };
  // The ride ends as the front car leaves open track, before a launch at its very end has finished.
  const isRiddenOut = view && placed && placed.endM + trainLengthM(view.train) < view.bones.lengthM;
  const topMps = isRiddenOut && isLaunch(device) ? topSpeedOnMps(view, placed) : undefined;

  const remove = (
    <button
      type="button"
      className="icon-button small"
      aria-label={`Remove ${label}`}
      data-acts-once
      onClick={() => edit(`Remove ${label}`, (design) => removeDevice(design, section.id, index))}
    >
      <X aria-hidden />
    </button>
  );
  return (
    <Group title={label} colour={colour} action={remove}>
      {about && <p className="note">{about}</p>}
      {device.isInferred && placed && <GuessNote zone={zonesOfSection({ ...placed, section })[index]} />}
      {replacesRails(device) && <CommandButton command={commandOf('fitLake')} text="Fit a lake to it" />}
      {goal && device.kind === 'launch' && device.passes === 1 && (
        <LaunchGoal {...goal} device={device} topMps={topMps} />
      )}
      <FieldList fields={fields} values={device} changeTo={changeTo} />
      <DeviceStretch section={section} index={index} />
      {goal && (device.kind === 'brake' || device.kind === 'trim') && <BrakeGoal {...goal} device={device} />}
      {device.kind === 'brake' && <MakeBlockBrake id={section.id} index={index} brake={device} />}
    </Group>
  );
}

function addDeviceTo(section: Section, kind: DeviceKindName): void {
  const { view } = useRide.getState();
  const placed = sectionViewOf(view, section.id);
  const stretch =
    view &&
    placed &&
    defaultRangeOn(section, placed.endM - placed.startM, view.train, workingPlaceM(view, section) ?? 0);
  edit(`Add ${DEVICE_LABELS[kind]}`, (design) => addDevice(design, section.id, { ...createDevice(kind), ...stretch }));
}

export function Devices({ section }: { section: Section }): ReactNode {
  // A mark has no length, and track that moves in the ride has tyres of its own.
  const takesDevices = !isJunction(section) || (section.kind === 'transferTable' && section.slideM === 0);
  return (
    <>
      {section.devices.map((device, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a device has no identity but its place in the list
        <DeviceGroup key={index} section={section} device={device} index={index} />
      ))}
      {takesDevices && section.devices.length < MAX_DEVICES_PER_SECTION && (
        <div className="group">
          <Select
            label="Add a device"
            options={{ '': 'Add a device…', ...DEVICE_LABELS }}
            value=""
            onChange={(kind) => kind && addDeviceTo(section, kind as DeviceKindName)}
          />
        </div>
      )}
    </>
  );
}
