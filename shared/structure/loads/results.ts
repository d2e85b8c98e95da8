// Gathers what the elements of a frame carry, by beam, by footer and by stretch of track.
import { max, min, sum } from 'd3-array';
import type { SizeName } from '../../design';
import type { Span } from '../../geometry';
import type { BeamElement } from '../statics/BeamElement';
import { effortOf } from '../statics/utilisation';
import type { Beam } from '../supports/support';
import type { CoasterFrame } from './CoasterFrame';
import type { LoadCases } from './LoadCases';
import type { Demands } from './sizing';
import type { Envelope, LoadedBeam, LoadedSpan, LoadedSupport, StructureLoads } from './structureLoads';

const massOfKg = ({ profile, lengthM }: BeamElement): number => profile.massKgPerM * lengthM;

function looseOf(frame: CoasterFrame): StructureLoads['loose'] {
  const spans: Span[] = [];
  for (const { startM, endM, element } of frame.bays.flatMap(({ pieces }) => pieces)) {
    if (frame.isStanding(element)) continue;
    const last = spans.at(-1);
    if (last?.endM === startM) last.endM = endM;
    else spans.push({ startM, endM });
  }
  const isLoose = (beam: Beam): boolean => frame.elementsOf.get(beam)?.some((each) => !frame.isStanding(each)) ?? false;
  return { spans, supportIds: frame.supports.filter(({ beams }) => beams.some(isLoose)).map(({ id }) => id) };
}

export function resultsOf(
  frame: CoasterFrame,
  cases: LoadCases,
  demands: Demands,
): Omit<StructureLoads, 'maxWheelLoadN' | 'endsEarly' | 'shapes'> {
  function envelopeOf(elements: readonly BeamElement[]): Envelope {
    const efforts = elements.flatMap((element) =>
      demands.on(element).map((demand) => effortOf(element.profile, demand, demands.bucklingLengthM(element))),
    );
    return {
      stressPa: max(efforts, ({ stressPa }) => stressPa) ?? 0,
      bucklingMargin: min(efforts, ({ bucklingMargin }) => bucklingMargin) ?? Infinity,
      deflectionM: max(elements, ({ from, to }) => Math.max(cases.deflectionOfM(from), cases.deflectionOfM(to))) ?? 0,
      utilisation: max(efforts, ({ utilisation }) => utilisation) ?? 0,
    };
  }

  function loadedBeam(beam: Beam): LoadedBeam {
    const elements = frame.elementsOf.get(beam) ?? [];
    const size = (elements[0]?.profile.name ?? beam.size.name) as SizeName;
    return { size, lengthM: beam.from.distanceTo(beam.to), massKg: sum(elements, massOfKg), ...envelopeOf(elements) };
  }

  let fixing = 0;
  const supports = frame.supports.map(({ id, distanceM, isPlaced, ...support }): LoadedSupport => {
    const beams = support.beams.map(loadedBeam);
    const footers = support.footers.map(({ place }) => ({ placeM: place.toArray(), ...cases.reactionsAt(fixing++) }));
    const utilisation = max(beams, (beam) => beam.utilisation) ?? 0;
    return { id, distanceM, ...(isPlaced && { isPlaced }), beams, footers, utilisation };
  });
  const track = frame.bays.flatMap(({ pieces }) =>
    pieces.map(({ startM, endM, element }): LoadedSpan => {
      const { name: size, material } = element.profile;
      return {
        startM,
        endM,
        lengthM: element.lengthM,
        size,
        material,
        massKg: massOfKg(element),
        ...envelopeOf([element]),
      };
    }),
  );
  const members = [...supports.flatMap(({ beams }) => beams), ...track];
  const { places, elements } = frame.framework;
  return {
    massKg: sum(members, ({ massKg }) => massKg),
    maxDeflectionM: max(members, ({ deflectionM }) => deflectionM) ?? 0,
    maxUtilisation: max(members, ({ utilisation }) => utilisation) ?? 0,
    supports,
    track,
    loose: looseOf(frame),
    outline: {
      placesM: Float32Array.from(places.flatMap((place) => place.toArray())),
      ends: Uint32Array.from(elements.flatMap(({ from, to }) => [from, to])),
    },
  };
}
