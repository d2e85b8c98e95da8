import { readFileSync } from 'node:fs';
import { changeArticleSettings } from '../../shared/design/edits/articleEdits';
import { designOf, device, section, station, straight } from '../support/designs';
import { commandLine, expect, test } from './app';

test('a phone is dropped, and a study of keys is mapped, exported and outdated', async ({ open }) => {
  const sections = [station(), straight(40, device('launch')), section('heartlineRoll'), straight(60, device('brake'))];
  const design = designOf(sections, { train: { cars: 2 }, start: { yM: 8 } });
  const app = await open(changeArticleSettings(design, { releases: 8, letGoG: 0, harmJ: 0 }));
  const card = app.page.getByRole('region', { name: 'Dropped article' });
  const pane = app.page.getByRole('region', { name: 'Review', exact: true });

  await app.press('d');
  await expect(card).toContainText(/Phone 1.*Let go from row \d, seat 1 at 0\.0 s.*hits the station/);

  await app.press('Alt+8');
  await expect(pane.getByRole('table', { name: 'Hits' })).toContainText('The station');
  await pane.getByRole('combobox', { name: 'Article' }).selectOption('keys');
  await app.button('Run study').click();
  await expect(pane.locator('.landing').first()).toBeVisible();

  await app.chooseFile('landings.csv');
  await app.button('CSV…').click();
  await expect(app.page.getByText('Exported landings.csv')).toBeVisible();
  const csv = readFileSync(app.path('landings.csv'), 'utf8');
  expect(csv).toBe(commandLine('analyze', app.path('design.coaster'), '--article', 'keys', '--landings', '-'));
  await expect(pane.locator('.landing')).toHaveCount(csv.match(/,(ground|station|station_roof),/g).length);

  await pane.getByRole('table', { name: 'Hardest landings' }).getByRole('button').first().click();
  await expect(card).toContainText(/Keys 2.*hits the ground/);
  await expect(pane.locator('.drop-names').getByRole('radio')).toHaveText(['Phone 1', 'Keys 2']);
  await pane.getByRole('table', { name: 'Hardest landings' }).getByRole('button').last().click();
  await app.idle();
  await expect(pane.locator('.drop-names').getByRole('radio')).toHaveText(['Phone 1', 'Keys 2']);

  await pane.getByRole('combobox', { name: 'Exact hits' }).selectOption('off');
  await expect(pane).toContainText('The study is out of date');
  await expect(card).toContainText('Out of date');
});
