import Papa from 'papaparse';
import { beforeAll, expect, test } from 'vitest';
import { articleSettingsOf, changeArticleSettings } from '../../../../shared/design/edits/articleEdits';
import { readDesign, writeDesign } from '../../../../shared/formats/coaster/coasterFile';
import { writeReportHtml } from '../../../../shared/report/html/reportHtml';
import { writeStudyCsv } from '../../../../shared/report/shown/articleTables';
import { DropSite } from '../../../../shared/studies/articles/drop';
import { landingOf } from '../../../../shared/studies/articles/flight';
import { sampleReleasePoints } from '../../../../shared/studies/articles/releasePoints';
import { studyArticles } from '../../../../shared/studies/articles/study';
import { loadRapier } from '../../../../shared/studies/physics/rapier';
import { designOf, G, LOSSLESS, ride, section, station, straight } from '../../../support/designs';

beforeAll(loadRapier);

const settingsWith = (changes) => articleSettingsOf(changeArticleSettings(designOf([]), changes));
const train = { ...LOSSLESS, cars: 1, rowsPerCar: 1, seatsPerRow: 2 };

test('a phone that is held out of a car keeps its speed, and lands where a parabola does', () => {
  const report = ride(designOf([straight(20)], { train, start: { yM: 20, speedMps: 25 } }));
  const settings = settingsWith({ dragCoefficient: 0 });
  const releases = [{ article: settings, step: 35, row: 1, seat: 2, heldAt: 'side' }];
  const site = new DropSite(report);
  const [flight] = site.drop(releases, settings);
  const [x, y, z] = flight.poses;
  const { placeM } = landingOf(flight);
  expect(Math.hypot(placeM[0] - x, placeM[2] - z) / (25 * Math.sqrt((2 * y) / G))).toBeCloseTo(1, 2);
  expect(site.drop(releases, settings)).toEqual([flight]);
  expect(sampleReleasePoints(report, 0.2, 10)).toEqual({ sample: [], looseSteps: 0 });
});

test('a roll before the station shakes phones out onto it, and the reports say so', () => {
  const roll = section('heartlineRoll', { name: '=Roll', lengthM: 20 });
  const design = designOf([straight(6), roll, station(), straight(5)], { train, start: { yM: 5, speedMps: 22 } });
  const report = ride(design, { speedMps: 22 });
  const study = studyArticles(new DropSite(report), settingsWith({ releases: 16, letGoG: 0 }));
  expect(study.trials.map(({ sectionName }) => sectionName)).toEqual(Array(16).fill('=Roll'));
  const finding = study.findings.find(({ rule }) => rule === 'article-station');
  expect(finding).toMatchObject({ severity: 'warning', sectionId: design.tracks[0].sections[1].id });
  expect(report.summary.findings.map(({ rule }) => rule)).not.toContain('article-station');

  const { data } = Papa.parse(writeStudyCsv(study).trim(), { header: true });
  expect(data.map((row) => row.section)).toEqual(Array(16).fill("'=Roll"));
  expect(Math.max(...data.map((row) => Number(row.station_energy_j)))).toBeCloseTo(finding.value, 1);
  expect(writeReportHtml('Test', report, { study })).toContain('Loose article reaches the station');
});

test('the settings are saved only once changed, and are checked on opening', () => {
  expect(writeDesign(designOf([]))).not.toContain('articles');
  const text = writeDesign(changeArticleSettings(designOf([]), { kind: 'cap', collisions: 'nearby' }));
  expect(readDesign(text).articles).toMatchObject({ kind: 'cap', widthCm: 19, collisions: 'nearby' });
  expect(() => readDesign(text.replace('"widthCm": 19', '"widthCm": 0'))).toThrow('articles.widthCm must be a number');
});
