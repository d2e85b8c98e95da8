// A seeded run of random commands in the real window. The choices are seeded; what is enabled also depends on timing.
import { readFileSync } from 'node:fs';
import { expect, test } from '../e2e/app';
import { ABSURD_TEXTS, Chance } from '../support/chance';
import { report } from './figures';

const COMMAND_COUNT = 2000;
const FAULT = /stopped working|Something went wrong|internal error|is malformed|Could not (?:auto)?save/;
/** With no GPU, a full screen or a higher quality takes seconds for each frame. */
const LEFT_OUT = ['quit', 'fullScreen', 'qualityMedium', 'qualityHigh'];
const TYPED = ['0', '1', '2', '5', '12', '30', '-20', '0.5', '1000000', ...ABSURD_TEXTS.slice(0, 4)];

/** Runs in the page, and keeps every alert, however briefly it is shown. */
function watchAlerts() {
  window.alerts = new Set();
  const look = () => {
    for (const alert of document.querySelectorAll('[role=alert]')) window.alerts.add(alert.textContent);
  };
  new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
}

/** Runs in the main process. Saves go to the folder, and Open takes the design that was saved last. */
function answerFileDialogs({ dialog }, folder) {
  dialog.showSaveDialog = async (_, { filters }) => ({ filePath: `${folder}/saved.${filters[0].extensions[0]}` });
  dialog.showOpenDialog = async () => ({ filePaths: [`${folder}/saved.coaster`] });
}

function enabledCommands({ Menu }) {
  const idsIn = ({ items }) => items.flatMap((item) => (item.submenu ? idsIn(item.submenu) : item.enabled && item.id));
  return idsIn(Menu.getApplicationMenu()).filter(Boolean);
}

const commandAmong = (isWanted) => async (app, chance) => {
  const id = chance.pick(
    (await app.inMain(enabledCommands)).filter((other) => !LEFT_OUT.includes(other) && isWanted(other)),
  );
  await app.inMain(({ Menu }, chosen) => Menu.getApplicationMenu().getMenuItemById(chosen)?.click(), id);
  return id;
};

/** Runs in the page. Operates one of the controls that match, in the dialog if one is open, and returns its name. */
function operate([selector, fraction, text]) {
  const scope = document.querySelector('[role=dialog]') ?? document;
  const controls = [...scope.querySelectorAll(selector)].filter((each) => !each.disabled && each.checkVisibility());
  const control = controls[Math.floor(fraction * controls.length)];
  if (!control) return null;
  if (control.inputMode === 'decimal') {
    control.select();
    control.focus();
    document.execCommand('insertText', false, text);
    control.blur();
    return `${control.labels[0]?.textContent} = ${text}`;
  }
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'])
    control.dispatchEvent(new PointerEvent(type, { bubbles: true, cancelable: true, pointerType: 'mouse' }));
  return `click ${control.ariaLabel ?? control.textContent}`;
}

const controlAmong = (selector) => (app, chance) =>
  app.page.evaluate(operate, [selector, chance.fraction(), chance.pick(TYPED)]);

const isPiece = (id) => id.startsWith('add-');
const isExample = (id) => id.startsWith('example-');

const ACTIONS = [
  [60, commandAmong((id) => !isPiece(id) && !isExample(id))],
  [6, commandAmong(isPiece)],
  [0.2, commandAmong(isExample)],
  [12, controlAmong('[aria-label=Sections] [role=option]')],
  [6, controlAmong('[role=tab]')],
  [12, controlAmong('input[inputmode=decimal]')],
];

/** Unsaved work is saved, kept or let go at random. Any other dialog is closed. */
async function answerDialog(app, chance) {
  const question = app.page.getByRole('dialog', { name: /^Save the changes/ });
  if ((await question.count()) > 0) await controlAmong('.modal-actions button')(app, chance);
  else if ((await app.page.getByRole('dialog').count()) > 0) await app.press('Escape');
}

async function savedText(app, name) {
  await app.chooseFile(name);
  await app.menu('saveAs');
  await expect.poll(app.title).toBe(`${name} – Camelback`);
  return readFileSync(app.path(name), 'utf8');
}

test(`${COMMAND_COUNT} random commands in the window`, async ({ blankApp: app }) => {
  test.setTimeout(90 * 60_000);
  const chance = new Chance();
  await app.saveAs('saved.coaster');
  await app.inMain(answerFileDialogs, app.folder);
  await app.page.evaluate(watchAlerts);
  // With a listener, Playwright keeps the page's own file pickers from opening.
  app.page.on('filechooser', (chooser) => chooser.element().dispatchEvent('cancel'));
  const faults = async () => [
    ...app.pageErrors,
    ...(await app.page.evaluate(() => [...window.alerts])).filter((text) => FAULT.test(text)),
  ];

  const done = [];
  while (done.length < COMMAND_COUNT) {
    const action = await chance.weighted(ACTIONS)(app, chance);
    if (action) done.push(action);
    await answerDialog(app, chance);
    expect(await faults(), `seed ${chance.seed}, step ${done.length}, after ${done.slice(-12).join('; ')}`).toEqual([]);
  }

  await app.menu('build');
  await expect(app.page.locator('.activity[aria-busy=false]')).toBeAttached();
  await answerDialog(app, chance);
  const before = await savedText(app, 'before.coaster');
  await app.menu('new');
  await expect.poll(app.title).toContain('Untitled');
  await app.menu('open');
  await expect.poll(app.title).toBe('before.coaster – Camelback');
  expect(await savedText(app, 'after.coaster')).toBe(before);

  report('Random commands', done.length, '', { atLeast: COMMAND_COUNT });
  report('  different ones', new Set(done).size);
  report('  errors', (await faults()).length, '', { atMost: 0 });
});
