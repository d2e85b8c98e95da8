import { designOf, LOSSLESS, straight } from '../support/designs';
import { test } from './app';
import {
  expectPinchToZoomRide,
  expectReadoutBesidePointer,
  expectRightDragToOpenNoMenu,
  expectThemesToPaint,
  expectViewToZoomByAmount,
} from './everyEdition';

test('zooms by the amount of a scroll or a pinch, and paints each theme', async ({ open }) => {
  const app = await open(designOf([straight(40)], { train: { ...LOSSLESS, cars: 1 }, start: { speedMps: 10 } }));
  const { page } = app;
  await app.sectionNames().click();
  await app.menu('viewSide');
  await expectViewToZoomByAmount(page);
  await expectRightDragToOpenNoMenu(page);
  await expectReadoutBesidePointer(page);
  await expectThemesToPaint(page, (name) => app.menu(`${name.toLowerCase()}Theme`));
  await app.menu('ride');
  await expectPinchToZoomRide(page);
});
