import { writeFileSync } from 'node:fs';
import { designOf, liftLayout, ride } from '../support/designs';
import { PHYPHOX_HEADER, phoneRecording } from '../support/phone';
import { workbookOf } from '../support/workbook';
import { commandLine, expect, test } from './app';

test('a file opens where it belongs, whichever command chose it, or is refused by what it is', async ({ open }) => {
  const design = designOf(liftLayout());
  const app = await open(design, 'ride.coaster');
  const choose = async (name, contents, command) => {
    writeFileSync(app.path(name), contents);
    await app.chooseFile(name);
    await app.menu(command);
  };

  await choose('park.dat', 'NL2P\0\0\0\0', 'openRecording');
  await expect(app.page.getByRole('alert')).toContainText('park.dat: this is a NoLimits 2 park');

  const header = PHYPHOX_HEADER.replaceAll('"', '').split(',').slice(0, 4);
  const { rows } = phoneRecording(ride(design).trace.forces);
  await choose('lab.xlsx', workbookOf({ Notes: [['Group 4']], Phone: [header, ...rows] }), 'open');
  const { g } = JSON.parse(commandLine('analyze', app.path('lab.xlsx'), '--json'));
  await expect(app.page.getByRole('region', { name: 'Recording', exact: true })).toContainText(
    `to ${g.vertical.max.toFixed(1)} g`,
  );

  const points = [['East (m)', 'North (m)', 'Height (m)'], ...[0, 50, 100].map((eastM) => [eastM, 0, 10])];
  await choose('line.xlsx', workbookOf({ Line: points }), 'openRecording');
  await expect(app.page.getByRole('dialog')).toContainText('Took the sheet “Line”');
  await app.page.getByRole('dialog').getByRole('button', { name: 'Open', exact: true }).click();
  await expect(app.figure('Length')).toHaveText('100 m');
});
