// Which beams share a size, and the lightest size that carries each such group.
import { groups, least } from 'd3-array';
import type { BeamElement } from '../statics/BeamElement';
import { PROFILES, type Profile } from '../statics/profiles';
import { type Demand, effortOf, slendernessOf } from '../statics/utilisation';
import { SIZES_OF } from '../supports/sizes';
import type { Beam, Support } from '../supports/support';
import type { CoasterFrame } from './CoasterFrame';
import { TRACK_BEAMS } from './trackProfiles';

/** Sizes are chosen for less than the limit, since a change of one shifts load to others, most of all in a lattice. */
const AIMED_UTILISATION = { steel: 0.85, timber: 0.75 };
/** A beam grows once it is past `must`. Then so do those past `too`, which the shift of load might take there next. */
const GROWS_PAST = { must: 0.96, too: 0.9 };
/** Buckling length over radius of gyration. A more slender beam would sag and shake, however little it carried. */
const MOST_SLENDER = { steel: { leg: 150, brace: 200 }, timber: { leg: 170, brace: 300 } };
/** A leg's radius, as a share of its footer's. */
const ON_FOOTER = 0.8;

export type HasRoom = (support: Support, beam: Beam, radiusM: number) => boolean;

interface SizeGroup {
  elements: BeamElement[];
  /** The lightest first. */
  choices: readonly Profile[];
  mostSlender: number;
  fits(profile: Profile): boolean;
}

export interface Demands {
  on(element: BeamElement): readonly Demand[];
  bucklingLengthM(element: BeamElement): number;
}

function groupOf(frame: CoasterFrame, support: Support, beams: Beam[], hasRoom: HasRoom): SizeGroup {
  const [{ size: guess, role }] = beams;
  const sizes = SIZES_OF[guess.material];
  const footers = beams.flatMap(({ ends }) => ends.filter((end) => end.kind === 'footer'));
  const room = new Map<number, boolean>();
  const isClearAt = (radiusM: number): boolean =>
    footers.every((footer) => radiusM <= ON_FOOTER * footer.radiusM) &&
    beams.every((beam) => hasRoom(support, beam, radiusM));
  const choices = sizes.map(({ name }) => PROFILES[name]);
  return {
    elements: beams.flatMap((beam) => frame.elementsOf.get(beam) ?? []),
    choices,
    mostSlender: MOST_SLENDER[guess.material][role],
    fits(profile) {
      const { radiusM } = sizes[choices.indexOf(profile)];
      if (!room.has(radiusM)) room.set(radiusM, radiusM <= guess.radiusM || isClearAt(radiusM));
      return room.get(radiusM) === true;
    },
  };
}

/** A support's beams that were laid out alike stay alike, so that it stays symmetrical. */
export function sizeGroupsOf(frame: CoasterFrame, hasRoom: HasRoom): SizeGroup[] {
  const ofSupports = frame.supports.flatMap((support) => {
    const unfixed = support.beams.filter(({ isSizeFixed }) => !isSizeFixed);
    return groups(unfixed, ({ role, size }) => `${role} ${size.name}`).map(([, beams]) =>
      groupOf(frame, support, beams, hasRoom),
    );
  });
  const ofTrack = frame.bays.map(({ pieces }) => ({
    elements: pieces.map(({ element }) => element),
    choices: TRACK_BEAMS[frame.track.trackStyle].profiles,
    mostSlender: Infinity,
    fits: () => true,
  }));
  return [...ofSupports, ...ofTrack]
    .map((group) => ({ ...group, elements: group.elements.filter((element) => frame.isStanding(element)) }))
    .filter(({ elements }) => elements.length > 0);
}

/** It stops at the first that is over `enough`. */
function utilisationOf({ elements }: SizeGroup, profile: Profile, demands: Demands, enough = Infinity): number {
  let worst = 0;
  for (const element of elements) {
    const lengthM = demands.bucklingLengthM(element);
    for (const demand of demands.on(element)) worst = Math.max(worst, effortOf(profile, demand, lengthM).utilisation);
    if (worst > enough) break;
  }
  return worst;
}

/** If none that fits will carry the load, it is the one that comes nearest. */
function lightestFor(group: SizeGroup, demands: Demands, leastAreaM2 = 0): Profile {
  const longestM = Math.max(...group.elements.map(demands.bucklingLengthM));
  const choices = group.choices.filter(({ areaM2 }) => areaM2 >= leastAreaM2);
  const aim = AIMED_UTILISATION[group.elements[0].profile.material];
  const carries = (profile: Profile): boolean =>
    utilisationOf(group, profile, demands, aim) <= aim && group.fits(profile);
  const isStout = (profile: Profile): boolean => slendernessOf(profile, longestM) <= group.mostSlender;
  return (
    choices.find((profile) => isStout(profile) && carries(profile)) ??
    least(choices.filter(carries), (profile) => slendernessOf(profile, longestM)) ??
    least(choices.filter(group.fits), (profile) => utilisationOf(group, profile, demands)) ??
    group.elements[0].profile
  );
}

function resize(group: SizeGroup, profile: Profile): void {
  for (const element of group.elements) element.profile = profile;
}

export function resizeAll(sizeGroups: readonly SizeGroup[], demands: Demands): void {
  for (const group of sizeGroups) resize(group, lightestFor(group, demands));
}

/** Returns false, and changes nothing, if no group that must grow can. */
export function growOverloaded(sizeGroups: readonly SizeGroup[], demands: Demands): boolean {
  const growths = sizeGroups.flatMap((group) => {
    const [{ profile }] = group.elements;
    const utilisation = utilisationOf(group, profile, demands);
    const grown = utilisation > GROWS_PAST.too ? lightestFor(group, demands, profile.areaM2) : profile;
    return grown === profile ? [] : { group, grown, isNeeded: utilisation > GROWS_PAST.must };
  });
  if (!growths.some(({ isNeeded }) => isNeeded)) return false;
  for (const { group, grown } of growths) resize(group, grown);
  return true;
}
