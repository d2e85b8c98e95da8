import { designOf, G, LOSSLESS, section, straight } from '../support/designs';
import { expect, test } from './app';

const SPEED_MPS = 20;
const RADIUS_M = 12;

/** A flat turn, taken too fast for the 3 g lateral limit. */
function fastTurn() {
  const turn = section('turn', { name: 'Hairpin', turnDeg: 180, radiusM: RADIUS_M, bankDeg: 0, transitionM: 10 });
  return designOf([straight(40), turn, straight(40)], {
    train: { ...LOSSLESS, cars: 2, seatsPerRow: 2 },
    start: { speedMps: SPEED_MPS, yM: 5 },
  });
}

test('a turn is found, zoomed to, read in each seat and compared with its edit', async ({ open }) => {
  const app = await open(fastTurn());
  const charts = app.page.getByRole('region', { name: 'Charts' });
  const playhead = charts.getByRole('slider', { name: /Playhead/ });
  const seat = charts.getByRole('combobox', { name: 'Seat' });
  const bands = charts.locator('.band');
  const lateralG = (source) => async () => {
    const text = await app.button('Chart Lateral').locator(`.${source}`).textContent();
    return Number.parseFloat(text.replace('−', ''));
  };
  const expectedG = (railRadiusM, outwardM = 0) => ((SPEED_MPS / railRadiusM) ** 2 * (railRadiusM + outwardM)) / G;

  await charts
    .getByRole('button', { name: /Go to finding.*lateral/ })
    .first()
    .click();
  await expect(seat).toHaveValue('1');
  await expect(charts.locator('.breach').first()).toBeVisible();

  await charts.getByRole('button', { name: 'Hairpin', exact: true }).click();
  await app.press('Shift+Z');
  await app.press('Shift+T');
  await expect(app.button('Distance')).toBeVisible();
  await playhead.click();
  await expect.poll(lateralG('ride')).toBeCloseTo(expectedG(RADIUS_M, 0.28), 1);
  await seat.selectOption('2');
  await expect.poll(lateralG('ride')).toBeCloseTo(expectedG(RADIUS_M, -0.28), 1);

  await playhead.hover();
  await app.page.mouse.wheel(0, -200);
  await expect(bands).toHaveText(['Hairpin']);
  await app.button('Chart the Whole Ride').click();
  await expect(bands).toHaveCount(3);

  await app.button('Freeze This Run to Compare').click();
  await app.type('Radius', '16');
  await expect.poll(lateralG('ride')).toBeCloseTo(expectedG(16, -0.28), 1);
  expect(await lateralG('frozen')()).toBeCloseTo(expectedG(RADIUS_M, -0.28), 1);

  await app.button('Chart Nausea').click();
  await app.button('Chart Options').click();
  await app.page.getByRole('checkbox', { name: /Envelope of All Seats/ }).check();
  await app.press('Escape');
  await expect(charts.locator('.plot .envelope')).toHaveCount(3);
  await playhead.hover();
  await expect(app.page.getByRole('columnheader')).toHaveText(['Now', 'Frozen', 'All seats']);

  await app.press('ControlOrMeta+Z');
  await app.press('ControlOrMeta+N');
  await expect(charts).toContainText('charted here as you build');
  await app.addPieces('Basics', 'Station');
  await expect(app.button('Freeze This Run to Compare')).toBeVisible();
  await expect(seat).toHaveValue('0');
  await expect(charts.locator('.recharts-line-curve')).toHaveCount(6);
});
