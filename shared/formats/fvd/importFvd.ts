// An FVD++ project as a design: a section for each of its own, with its train, losses and start.

import { buildTrack } from '../../build';
import {
  counted,
  IGNORE_PROGRESS,
  InputError,
  initialValues,
  MAX_NAME_LENGTH,
  type Phrase,
  phrase,
  quoted,
  roundTo,
  speed,
} from '../../core';
import { createDesign, LOOK_FIELDS, type Section } from '../../design';
import { TRAIN_FIELDS, type Train } from '../../dynamics';
import { closeGap, raiseAboveGround } from '../fitting/completeRide';
import { type Imported, type ImportOptions, withInferenceDefaults } from '../fitting/importOptions';
import { startAtFrame } from '../fitting/startAtFrame';
import { editableSections } from './editableSections';
import { fixedSpeedDevices } from './fixedSpeedDevices';
import { layTrack } from './layTrack';
import type { FvdSection, FvdTrack } from './project';
import { cutIntoSections, type FittedSection, type SectionIdentity, splineSectionOf } from './splineSections';
import { SHAPE } from './transitions';

/** FVD++'s triangle and box, by number. Its other styles all have a spine. */
const TRUSS_STYLES = [4, 5];

function chosenIndex(tracks: FvdTrack[], wanted?: number): number {
  if (wanted !== undefined && wanted > tracks.length) {
    throw new InputError(`there is no track ${wanted}: the project has ${counted(tracks.length, 'track')}`);
  }
  const hasSections = ({ sections }: FvdTrack): boolean => sections.length > 0;
  const shown = tracks.findIndex((track) => track.isVisible && hasSections(track));
  const index = wanted ? wanted - 1 : shown >= 0 ? shown : tracks.findIndex(hasSections);
  if (index < 0) throw new InputError('the project has no track with any sections');
  if (!hasSections(tracks[index])) throw new InputError(`track ${index + 1} of the project has no sections`);
  return index;
}

function omissionsOf(section: FvdSection): Phrase[] {
  const name = quoted(section.name);
  if (section.kind === 'sampled') return [`${name} is ridden by gravity, where FVD++ holds the start speed.`];
  if (section.kind === 'bezier') {
    const supports = section.supportCount > 0 ? [`The supports of ${name}. Camelback places its own.`] : [];
    return [`The roll between the points of ${name} is approximate.`, ...supports];
  }
  const transitions = [section.roll, ...('up' in section ? [section.up, section.left] : [])].flat();
  return transitions.some(({ shape }) => shape === SHAPE.freeform)
    ? [`FVD++ does not save the handles of the freeform transitions in ${name}, so they are cubic here.`]
    : [];
}

/** FVD++ rides a point mass, which is a train of one car. */
function trainOf({ heartlineM, friction, dragPerM }: FvdTrack): Train {
  return { ...initialValues(TRAIN_FIELDS), cars: 1, heartlineM, frictionModel: 'constant', friction, dragPerM };
}

function describeFixedSpeed({ laid: { section }, entryMps }: FittedSection, isCoasting = false): Phrase[] {
  if (section.fixedSpeedMps === null) return [];
  const fixed = phrase`${speed(section.fixedSpeedMps)} in ${quoted(section.name)}`;
  if (isCoasting) return [phrase`The fixed speed of ${fixed}, since the train is to coast.`];
  const isSudden = Math.abs(section.fixedSpeedMps - entryMps) > 0.5;
  return isSudden ? [phrase`FVD++ jumps from ${speed(entryMps)} to ${fixed}. Here a device gets there gradually.`] : [];
}

export function importFvd(tracks: FvdTrack[], name: string, options: ImportOptions): Imported {
  const { onProgress = IGNORE_PROGRESS, smoothingM = 0, infersNothing } = options;
  const index = chosenIndex(tracks, options.track);
  const project = tracks[index];
  const laid = layTrack(project, onProgress);
  onProgress({ stage: 'Fitting the track', share: 0.4 });
  const cut = cutIntoSections(laid, smoothingM);
  const { heartline, fittedSections, merged } = cut;

  const train = trainOf(project);
  const trackStyle = TRUSS_STYLES.includes(project.style) ? 'truss' : 'box';
  const design = createDesign(name.slice(0, MAX_NAME_LENGTH), {
    designedFor: { heartlineM: project.heartlineM },
    train,
    start: startAtFrame(heartline.frameAt(0), project.heartlineM, roundTo(project.speedMps, 4)),
    look: { ...initialValues(LOOK_FIELDS), trackStyle, spineColour: project.colour },
  });
  const [trackDesign] = design.tracks;
  const identities = fittedSections.map(
    (fitted, at): SectionIdentity => ({
      id: `s${at + 1}`,
      name: fitted.laid.section.name || `Section ${at + 1}`,
      devices: infersNothing ? [] : fixedSpeedDevices(fitted.laid, fitted.entryMps, fitted.endM - fitted.startM, train),
    }),
  );
  // Without its devices, or smoothed, the track has no keyframes that would shape it.
  const keepsSplines = options.keepsSplines || infersNothing || smoothingM > 0;
  const converted = keepsSplines ? null : editableSections(trackDesign, cut, identities, onProgress);
  const splines = (): Section[] => fittedSections.map((fitted, at) => splineSectionOf(cut, fitted, identities[at]));
  Object.assign(trackDesign, converted?.track ?? { sections: splines() });
  const { track, problem } = buildTrack(trackDesign);
  if (!track) throw new InputError(problem?.message ?? 'the project has no track');

  const others = tracks.filter((other) => other !== project);
  const omissions = [
    ...(others.length > 0
      ? [`The project’s other tracks: ${others.map((other) => quoted(other.name)).join(', ')}.`]
      : []),
    ...laid.omissions,
    ...(problem ? [phrase`${problem.message} The track ends before it.`] : []),
    ...merged.map(
      ({ section }) => `${quoted(section.name)} is too short to be a section, and is part of its neighbour.`,
    ),
    ...fittedSections.flatMap((fitted) => [
      ...omissionsOf(fitted.laid.section),
      ...describeFixedSpeed(fitted, infersNothing),
    ]),
  ];
  const imported: Imported = {
    design,
    assumptions: [],
    omissions,
    answers: { keepsSplines: Boolean(keepsSplines) },
    conversions: converted?.notes,
  };
  if (others.length > 0) {
    imported.answers.track = index + 1;
    imported.trackNames = tracks.map((other) => other.name);
  }
  if (!infersNothing) imported.assumptions.push('A train of one car, since FVD++ rides a point mass.');
  const { closesGap, isRaised = false } = withInferenceDefaults(options);
  raiseAboveGround(imported, problem ? track : closeGap(imported, track, closesGap), isRaised);
  return imported;
}
