import { expect, it } from 'vitest';
import { changeSection, insertSections, sectionsOf } from '../../../shared/design/edits/edits';
import { writeReportHtml } from '../../../shared/report/html/reportHtml';
import { routeListOf } from '../../../shared/report/shown/routeList';
import { designOf, liftLayout, ride, section, station, straight, trackOf } from '../../support/designs';
import { circuitOf, home, launch, passingLoop } from '../../support/networks';
import { fromPalette, named } from '../../support/paletteRides';

const textsOf = (steps) => steps.map(({ text, setBy }) => (setBy ? `${text} [${setBy}]` : text));
const routeOf = (design) => textsOf(routeListOf(trackOf(design)).steps);

it('lists a swing launch pass by pass', () => {
  const open = fromPalette(['station', 'switchLaunch', 'blockBrake']);
  expect(routeOf(insertSections(open, sectionsOf(open).length, [home()]))).toEqual([
    'Board in “Station”',
    'Wait if need be on “Waiting brake”',
    'Launch on “Lead to the switch”',
    'Forwards over “Fast switch” [switch]',
    'Launch on “Swing launch”',
    'Roll back',
    'Launch backwards on “Swing launch”',
    'Backwards over “Fast switch”, onto the branch',
    'Up “Spike”, and roll back',
    'Forwards over “Fast switch”, off the branch',
    'Launch again on “Swing launch”',
    'Wait if need be on “Block brake”',
    'Back to the start',
  ]);
});

it('says which way the train faces after a dead end and a turntable', () => {
  const design = fromPalette(['station', 'deadEnd', 'turntable', 'unloadPlatform']);
  expect(routeOf(changeSection(design, named(design, 'Turntable').id, { leavesBy: 'nearEnd' })).slice(2)).toEqual([
    'Forwards over “Dead-end switch” [switch]',
    'Stop on “Dead end”, and leave backwards [stop]',
    'Backwards over “Dead-end switch”',
    'Turn on “Turntable”, and leave forwards [carriage]',
    'Stop in “Unload platform” [stop]',
    'The track ends',
  ]);
});

it('lists apart what every other train does', () => {
  const platform = (name) => ({ ...station({ stopS: 20 }), name });
  const design = circuitOf([launch(4), ...passingLoop({ isInTurn: true }, platform('B'), platform('A'))]);
  const { steps, otherSteps } = routeListOf(trackOf(design));
  expect(textsOf(steps).slice(2, 5)).toEqual([
    'Forwards over “Switch” [switch]',
    'Stop in “A” [stop]',
    'Forwards over “Merge”',
  ]);
  expect(textsOf(otherSteps)).toEqual([
    'Forwards over “Switch”, onto the branch',
    'Stop in “B” [stop]',
    'Forwards over “Merge”, off the branch',
  ]);
});

it('is in the report of a coaster that has moving track, and of no other', () => {
  const lifted = designOf([station(), section('elevator', { name: '<b>' }), straight(20)]);
  expect(writeReportHtml('Test', ride(lifted))).toContain('<li>Rise on “&lt;b&gt;”</li>');
  expect(writeReportHtml('Test', ride(designOf(liftLayout())))).not.toContain('>Route<');
});
