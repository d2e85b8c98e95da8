import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from './app';
import { killRenderer, killWorkersOn, rendererPid, workerKillsLeft } from './crashes';

const savedSections = (app) => JSON.parse(readFileSync(app.path('blank.coaster'), 'utf8')).tracks[0].sections;

async function save(app) {
  await app.button('Save').click();
  await expect.poll(app.title).toBe('blank.coaster – Camelback');
}

async function workersDie(app) {
  await killWorkersOn(app, 'ride', 1);
  await app.type('Length', '41');
  await expect(app.figure('Length')).toHaveText('41 m');
  expect(await workerKillsLeft(app)).toBe(0);

  await killWorkersOn(app, 'write', 1);
  await save(app);
  expect(await workerKillsLeft(app)).toBe(0);
  expect(savedSections(app)).toMatchObject([{ lengthM: 41 }]);

  await killWorkersOn(app, 'ride', 2);
  await app.type('Length', '42');
  await expect(app.figures()).toContainText('the physics worker stopped twice');
  await app
    .figures()
    .getByRole('button', { name: /try again/ })
    .click();
  await expect(app.figure('Length')).toHaveText('42 m');
}

/** Makes formatting the number for a field throw, until the function that is returned is called. */
async function breakFormatting(app, number) {
  const mend = await app.page.evaluateHandle((poison) => {
    const { prototype } = Intl.NumberFormat;
    const sound = Object.getOwnPropertyDescriptor(prototype, 'format');
    Object.defineProperty(prototype, 'format', {
      get() {
        return (value) => {
          if (value === poison) throw new Error('a fault for the test');
          return sound.get.call(this)(value);
        };
      },
    });
    return () => Object.defineProperty(prototype, 'format', sound);
  }, number);
  return () => mend.evaluate((restore) => void restore());
}

async function paneFails(app) {
  const mend = await breakFormatting(app, 43.21);
  await app.type('Length', '43.21');
  const failure = app.page.getByRole('alert').filter({ hasText: 'The Section tab stopped working' });
  await expect(failure).toContainText('a fault for the test');
  await expect(app.figure('Length')).toHaveText('43 m');
  await save(app);
  expect(savedSections(app)).toMatchObject([{ lengthM: 43.21 }]);
  await mend();
  await failure.getByRole('button', { name: 'Try again' }).click();
  await expect(app.field('Length')).toHaveValue('43.21');
}

async function dialogFails(app) {
  const mend = await breakFormatting(app, 0.25);
  await app.menu('exportTrack');
  const dialog = app.page.getByRole('dialog');
  await expect(dialog).toContainText('The dialog stopped working');
  await mend();
  await dialog.getByRole('button', { name: 'Try again' }).click();
  await expect(app.button('Export…')).toBeVisible();
  await app.press('Escape');
}

async function rendererDies(app) {
  const pid = await rendererPid(app);
  await app.type('Section name', 'Typed just before the crash');
  await expect.poll(app.title).toBe('• blank.coaster – Camelback');
  await killRenderer(app, pid);
  await expect(app.page.getByText('The window was reloaded, and your work is back')).toBeVisible();
  await expect(app.sectionNames()).toHaveText(['Typed just before the crash']);
  await expect(app.page.locator('.edited')).toHaveText('Edited');

  await save(app);
  expect(savedSections(app)).toMatchObject([{ name: 'Typed just before the crash', lengthM: 43.21 }]);
  await expect.poll(() => readdirSync(app.path('profile/recovery'))).toEqual([]);
}

test('keeps the work when a worker, a pane, a dialog or the page fails', async ({ blankApp: app }) => {
  await app.addPieces('Basics', 'Straight');
  for (const step of [workersDie, paneFails, dialogFails, rendererDies]) await test.step(step.name, () => step(app));
});
