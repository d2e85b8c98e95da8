import { createBody } from '../../shared/dynamics/train/carBodies';
import { designOf, device, straight } from '../support/designs';
import { METRIC_UNIT } from '../support/metricUnit';
import { expect, test } from './app';

/** What is on show, with the hints of its number fields. A list of options may offer metres, as a file's units. */
function textOf(element) {
  const copy = element.cloneNode(true);
  for (const list of copy.querySelectorAll('select, style')) list.remove();
  const parts = [...copy.querySelectorAll('*')].flatMap((part) => [
    ...[...part.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE).map(({ data }) => data),
    ...['aria-label', 'aria-description', 'title'].map((name) => part.getAttribute(name) ?? ''),
  ]);
  return parts;
}

test('with imperial units, no pane or dialog shows a metric one', async ({ open }) => {
  const sections = [straight(60, device('launch')), straight(20)];
  const app = await open(designOf(sections, { train: { cars: 2, body: createBody('spinning') } }));
  const { page } = app;
  const found = new Set();
  const sweep = async () => {
    await app.idle();
    for (const text of await page.locator('body').evaluate(textOf)) if (METRIC_UNIT.test(text)) found.add(text);
  };
  await app.menu('imperial');
  await app.sectionNames().first().click();
  // 150 kN, at 4.448 N to the pound.
  await expect(app.field('Force limit')).toHaveValue(/^3372\d/);
  await app.type('Force limit', '0');
  await expect(page.getByRole('alert')).toContainText('lbf');
  await sweep();
  for (const name of ['Train', 'Start', 'Look', 'Site']) {
    await page.getByRole('tab', { name, exact: true }).click();
    await sweep();
  }
  await app.chooseFile('track.csv');
  for (const [dialog, shown] of [
    ['solve', app.field('Goal')],
    ['exportReport', app.button('Export…')],
    ['exportVideo', app.button('Export…')],
    ['exportTrack', app.field('Row spacing')],
  ]) {
    await app.menu(dialog);
    await expect(shown).toBeVisible();
    await sweep();
  }
  await app.button('Export…').click();
  await expect(page.getByText('Exported track.csv')).toBeVisible();
  await app.menu('importTrack');
  await expect(app.button('Open')).toBeEnabled();
  await sweep();
  await app.button('Cancel').click();
  await app.menu('review-articles');
  await expect(app.button('Run study')).toBeVisible();
  await sweep();
  expect([...found]).toEqual([]);
});
