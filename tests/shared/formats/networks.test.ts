// Exports of a coaster with switches or moving track.
import { WebIO } from '@gltf-transform/core';
import { validateBytes } from 'gltf-validator';
import { describe, expect, it } from 'vitest';
import { lineToExport } from '../../../shared/formats/common/exportedTrack';
import { exportTrack } from '../../../shared/formats/exportTrack';
import { planPlot } from '../../../shared/report/html/layoutPlots';
import { designOf, ride, section, straight } from '../../support/designs';
import { expectNear } from '../../support/measure';
import { branch, circuitOf, launch, TRAIN, turn } from '../../support/networks';
import { words } from '../../support/words';

const lineWith = (...sections) => designOf(sections, { train: TRAIN, start: { yM: 20, speedMps: 4 } });
const drop = () => section('dropTrack', { lengthM: 12, fallM: 3, brakingM: 3 });
const siding = () => branch({ visits: 0 }, turn(40, 'left'), straight(20));
const rowsOf = (text) =>
  text
    .split('\n')
    .slice(1)
    .map((row) => row.split('\t').slice(1, 4).map(Number));

describe('a format that holds one line', () => {
  it('gets the main line, just as it is without its siding', async () => {
    const round = (...fork) => circuitOf([launch(8), ...fork, straight(30), turn(180), straight(80)]);
    const [plain, forked] = await Promise.all([round(), round(...siding())].map((each) => exportTrack(each, 'csv')));
    const [wanted, given] = [plain, forked].map(({ contents }) => rowsOf(contents));
    expect(given).toHaveLength(wanted.length);
    expect(
      Math.max(...given.map((row, at) => Math.hypot(...row.map((value, axis) => value - wanted[at][axis])))),
    ).toBeLessThan(0.002);
    expect(forked.omissions.map(words)).toContain('Branches and storage tracks. The format holds one line.');
  });

  it('gets the longer side of a drop track, and says so', () => {
    const { line, omissions } = lineToExport(lineWith(straight(10), drop(), { ...straight(40), name: 'Cellar' }), {});
    expectNear(line.lengthM, 40, 1e-6);
    expectNear(line.frameAt(0).position.y, 14, 1e-6);
    expect(omissions.map(words).join()).toMatch(/longest unbroken stretch, from .?Cellar/);
  });

  it('gets a branch that is selected', () => {
    const design = lineWith(straight(10), ...siding(), straight(40));
    const { line } = lineToExport(design, { sectionIds: [design.tracks[0].sections[3].id] });
    expectNear(line.lengthM, 20, 1e-3);
  });

  it('refuses a switch alone, which has no rails', () => {
    const design = lineWith(straight(10), ...siding(), straight(40));
    const sectionIds = [design.tracks[0].sections[1].id];
    expect(() => lineToExport(design, { sectionIds })).toThrow('none of the selected track is built');
  });
});

it('glTF has the train fall with its track, a switch in two parts, and a spare train', async () => {
  const design = lineWith(
    straight(20),
    section('transferTable', { lengthM: 10 }),
    drop(),
    straight(5),
    ...siding(),
    straight(30),
  );
  const { contents } = await exportTrack(design, 'glb');
  expect((await validateBytes(contents)).issues.messages).toEqual([]);
  const root = (await new WebIO().readBinary(contents)).getRoot();
  expect(
    root
      .getDefaultScene()
      .listChildren()
      .map((node) => node.getName()),
  ).toEqual(expect.arrayContaining(['Frames and buffers', 'Switch 1 main line', 'Switch 1 branch', 'Spare train 1']));
  const heightsOf = (name) =>
    root
      .listAnimations()[0]
      .listChannels()
      .find((each) => each.getTargetNode().getName() === name && each.getTargetPath() === 'translation')
      .getSampler()
      .getOutput()
      .getArray()
      .filter((_, at) => at % 3 === 1);
  const [track, car] = [heightsOf('Moving track 2'), heightsOf('Train 1 car 1')];
  const landing = track.findIndex((yM) => yM < -5.9999);
  expect(landing).toBeGreaterThan(0);
  for (let key = 0; key <= landing; key++) expectNear(car[key] - track[key], 20, 1e-4);
});

it('the report’s plan joins no segment to the next', () => {
  const plan = planPlot(ride(lineWith(straight(10), ...siding(), straight(40)), { checks: 'none' }), []).source;
  const pieces = [...plan.matchAll(/<path d="M([^"]+)"[^>]*stroke-width="3.5"/g)].map(([, path]) =>
    path.split('L').map((point) => point.split(/[ ,]/).map(Number)),
  );
  const spans = pieces.map((points) => Math.hypot(...points[0].map((value, axis) => value - points.at(-1)[axis])));
  expect(spans.length).toBeGreaterThan(100);
  expect(Math.max(...spans)).toBeLessThan(10);
});
