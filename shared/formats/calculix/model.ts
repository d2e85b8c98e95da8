// The frame's nodes, beams and footers.
//
// U1 is the only beam that CalculiX does not turn into solid bricks. In version 2.20 it bends rightly in its first
// plane alone, and its torsion is always G·(I₁ + I₂), with G > E/3. So a beam is one U1 for each plane, each with half
// the area and no I₂. Where those two have the wrong GJ, a third makes up the difference, in a material that only
// resists shear.
import type { Vector3 } from 'three';
import { type BeamElement, type CoasterFrame, MATERIALS } from '../../structure';
import { comment, numberOfNode, real, reals, standingNodesOf } from './cards';

/** So large that shear does not deform a beam, which is then Euler and Bernoulli's. */
const SHEAR_COEFFICIENT = 1e9;
const BENDING_POISSON = 0.3;
const TWIST = { shearModulusPa: 1e9, poisson: -0.999999 };
/** U1 reports wrong forces at its nodes, so each footer's are read from a spring that is too stiff to matter. */
const FOOTER_N_PER_M = 1e15;

const material = (name: string, youngPa: number, poisson: number): string[] => [
  `*MATERIAL, NAME=${name.toUpperCase()}`,
  '*ELASTIC',
  reals([youngPa, poisson]),
];

const materialCards = (): string[] => [
  ...Object.entries(MATERIALS).flatMap(([name, { youngPa }]) => material(name, youngPa, BENDING_POISSON)),
  ...material('twist', 2 * (1 + TWIST.poisson) * TWIST.shearModulusPa, TWIST.poisson),
];

function nodeCards(frame: CoasterFrame): string[] {
  const { places } = frame.framework;
  const footers = frame.supports.flatMap(({ id, footers }) => footers.map(({ place }) => ({ id, place })));
  return [
    '*NODE, NSET=FOOTERS',
    ...footers.flatMap(({ id, place }, index) => [comment(`Support ${id}`), `${index + 1}, ${reals(place)}`]),
    '*NODE, NSET=FRAME',
    ...Array.from(standingNodesOf(frame), (node) => `${numberOfNode(frame, node)}, ${reals(places[node])}`),
  ];
}

function labelsOf({ bays, supports, elementsOf }: CoasterFrame): Map<BeamElement, string> {
  const labels = new Map<BeamElement, string>();
  for (const { startM, endM, element } of bays.flatMap(({ pieces }) => pieces))
    labels.set(element, `Track from ${startM.toFixed(1)} to ${endM.toFixed(1)} m: ${element.profile.name}`);
  for (const { id, beams } of supports) {
    for (const [index, beam] of beams.entries()) {
      for (const element of elementsOf.get(beam) ?? [])
        labels.set(element, `Support ${id}, member ${index + 1}: ${element.profile.material} ${element.profile.name}`);
    }
  }
  return labels;
}

interface Part {
  name: string;
  material: string;
  inertiaM4: number;
  /** It bends in the plane of this and its axis. */
  across: Vector3;
}

function partsOf({ profile, up, side }: BeamElement): Part[] {
  const { material, inertiaM4, torsionM4 } = profile;
  const { youngPa, shearModulusPa } = MATERIALS[material];
  const wantedNm2 = shearModulusPa * torsionM4;
  const lackingNm2 = wantedNm2 - (youngPa / (2 + 2 * BENDING_POISSON)) * (inertiaM4.upright + inertiaM4.sideways);
  const twist = { name: 'TWIST', material: 'twist', inertiaM4: lackingNm2 / TWIST.shearModulusPa, across: up };
  return [
    { name: 'SIDEWAYS', material, inertiaM4: inertiaM4.sideways, across: side },
    ...(Math.abs(lackingNm2) > 1e-6 * wantedNm2 ? [twist] : []),
    { name: 'UPRIGHT', material, inertiaM4: inertiaM4.upright, across: up },
  ];
}

/** The footers' springs take the first numbers. */
function beamCards(frame: CoasterFrame): string[] {
  const labels = labelsOf(frame);
  let number = 3 * frame.footerCount;
  return frame.framework.elements.flatMap((element, index) => [
    comment(labels.get(element) ?? 'A stiff, weightless link from the track to a support'),
    ...partsOf(element).flatMap(({ name, material, inertiaM4, across }) => {
      // CalculiX reads sets fastest in the order of their names.
      const set = `BEAM${String(index + 1).padStart(6, '0')}_${name}`;
      return [
        `*ELEMENT, TYPE=U1, ELSET=${set}`,
        `${++number}, ${numberOfNode(frame, element.from)}, ${numberOfNode(frame, element.to)}`,
        `*BEAM SECTION, ELSET=${set}, MATERIAL=${material.toUpperCase()}, SECTION=GENERAL`,
        reals([element.profile.areaM2 / 2, inertiaM4, 0, 0, SHEAR_COEFFICIENT]),
        reals(across),
      ];
    }),
  ]);
}

function footerCards(frame: CoasterFrame): string[] {
  const feet = frame.framework.fixed.slice(0, frame.footerCount).map((node) => numberOfNode(frame, node));
  const springs = ['X', 'Y', 'Z'].flatMap((axis, index) => [
    `*ELEMENT, TYPE=SPRING2, ELSET=FOOTERS_${axis}`,
    ...feet.map((foot, footer) => `${index * feet.length + footer + 1}, ${foot}, ${footer + 1}`),
    `*SPRING, ELSET=FOOTERS_${axis}`,
    `${index + 1}, ${index + 1}`,
    real(FOOTER_N_PER_M),
  ]);
  return [...springs, '*BOUNDARY', 'FOOTERS, 1, 3', ...feet.map((foot) => `${foot}, 4, 6`)];
}

export const modelCards = (frame: CoasterFrame): string[] => [
  ...nodeCards(frame),
  ...materialCards(),
  comment(
    'Each beam is a U1 element for each plane of bending, with half the area, since version 2.20 is right only in',
  ),
  comment(
    'the first plane. TWIST corrects their torsion, and may be negative. Their own stresses and forces mean nothing.',
  ),
  '*USER ELEMENT, TYPE=U1, NODES=2, INTEGRATION POINTS=2, MAXDOF=6',
  ...beamCards(frame),
  comment('Each foot cannot turn, and is tied to its footer by springs that are as good as rigid.'),
  ...footerCards(frame),
];
