import { readFileSync } from 'node:fs';
import { mean } from 'd3-array';
import { decode } from 'fast-png';
import { designOf, G, LOSSLESS, straight } from '../support/designs';
import { expect, test } from './app';

const CAR_KG = 600;
const train = { ...LOSSLESS, cars: 2, carMassKg: CAR_KG, loadPercent: 0 };

/** How far across the 3D view each pixel lies that passes a test. */
async function placesOf(app, isWanted) {
  const { data, channels, width } = decode(await app.page.locator('.stage canvas').screenshot());
  const places = [];
  for (let at = 0; at < data.length; at += channels) {
    if (isWanted(data[at], data[at + 1], data[at + 2])) places.push(((at / channels) % width) / width);
  }
  return places;
}

const isPink = (red, green, blue) => red > green + 90 && blue > green + 90;

/** Runs in the page. A mark that comes and goes could be missed by polling. */
function watchForText(element, text) {
  new MutationObserver(() => {
    if (element.textContent.includes(text)) element.dataset.hasShown = text;
  }).observe(element, { childList: true, subtree: true });
}

test('reads, colours, bends, charts and exports the loads, and follows an edit', async ({ open }) => {
  const app = await open(designOf([straight(160)], { train, start: { yM: 10, speedMps: 30 } }));
  const { page } = app;
  const review = page.getByRole('region', { name: 'Review', exact: true });
  const figure = (name) => review.locator(`dt:text-is("${name}") + dd`);
  const massT = async () => Number.parseFloat(await figure('Mass').textContent());
  await app.menu('viewSide');
  await app.press('Alt+U');
  await expect(figure('Greatest utilisation')).toHaveText(/^\d+%$/);
  await expect(review).toContainText('concept estimate');
  await expect(review.getByRole('tabpanel')).not.toContainText(/safe/i);

  // The footers carry the whole weight, and the bill adds up to it.
  await app.chooseFile('footers.csv');
  await app.button('Footers CSV…').click();
  await expect(page.getByText('Exported footers.csv')).toBeVisible();
  const [heading, ...footers] = readFileSync(app.path('footers.csv'), 'utf8').trim().split(/\r?\n/);
  const deadKn = footers.map((line) => Number(line.split(',')[heading.split(',').indexOf('dead_kn')]));
  expect(await massT()).toBeCloseTo((mean(deadKn) * deadKn.length) / G, 0);
  await expect(figure('Footers')).toHaveText(`${footers.length}`);
  await expect(figure('Steel')).toHaveText(await figure('Mass').textContent());

  // On level track each of a car's two bogies carries half of its weight.
  const wheels = page.getByRole('group', { name: 'Wheel loads' });
  await expect(wheels).toBeHidden();
  await app.button('Wheel loads').click();
  await expect(app.button('Chart Left running')).toContainText(`${((CAR_KG * G) / 2000).toFixed(1)} kN`);
  await expect(app.button('Chart Right up-stop')).toContainText('0.0 kN');
  await app.button('Wheel loads').click();

  await app.menu('skipAhead');
  await app.button('Deflected shape').click();
  await expect(page.getByRole('region', { name: 'Deflected shape' })).toContainText(/× \d+.*\d mm/);
  const bentAt = async () => mean(await placesOf(app, isPink));
  await expect.poll(bentAt).toBeDefined();
  const early = await bentAt();
  for (let second = 0; second < 3; second++) await app.menu('skipAhead');
  await expect.poll(async () => Math.abs((await bentAt()) - early)).toBeGreaterThan(0.2);
  await app.button('Hide the Deflected Shape').click();
  await expect.poll(bentAt).toBeUndefined();

  // Lightly loaded steel is blue.
  const colouredCount = async () => (await placesOf(app, (red, _, blue) => blue > red + 60)).length;
  const plain = await colouredCount();
  await page.getByRole('combobox', { name: 'Heat map' }).selectOption({ label: 'Utilisation' });
  await expect(page.getByRole('figure', { name: 'Utilisation scale' })).toContainText('100%');
  await expect.poll(colouredCount).toBeGreaterThan(plain + 100);
  await app.button('Heat map').click();

  await review.getByRole('table', { name: 'Hardest-worked supports' }).getByRole('button').first().click();
  const before = await massT();
  await app.menu('build');
  await expect(page.getByRole('region', { name: 'Support', exact: true })).toBeVisible();
  await app.section('Straight').click();
  await app.type('Length', '320');
  await app.menu('review-structure');
  await expect.poll(massT).toBeGreaterThan(1.7 * before);
  await review.evaluate(watchForText, 'Out of date');
  await app.menu('undo');
  await expect.poll(massT).toBe(before);
  await expect(review).toHaveAttribute('data-has-shown', 'Out of date');
  await expect(review.getByRole('tabpanel')).not.toContainText('Out of date');

  await app.button('How it is worked out').click();
  await expect(page.getByRole('dialog').getByRole('heading', { level: 1 })).toHaveText('How loads are worked out');
  await app.press('Escape');
  await app.menu('review-findings');
  await app.menu('viewFree');
});
