import { closeCircuit } from '../../shared/tools/circuit/closeCircuit';
import { designOf, liftLayout } from '../support/designs';
import { expect, test } from './app';

test('an element of a circuit is replaced in one step, and opening the circuit offers Undo', async ({ open }) => {
  const app = await open(closeCircuit(designOf(liftLayout())).design);
  const names = await app.sectionNames().allTextContents();

  await app.section('Airtime hill').click({ button: 'right' });
  await app.page.getByRole('menuitem', { name: 'Replace with a Piece…' }).click();
  await app.page.getByPlaceholder('Replace the selection with…').fill('zero');
  await app.press('Enter');
  await expect(app.section('Zero-g roll')).toHaveAttribute('aria-selected', 'true');
  await expect(app.section('Airtime hill')).toHaveCount(0);
  await app.idle();
  await app.menu('undo');
  await expect(app.sectionNames()).toHaveText(names);

  await app.section('Return').click();
  await app.press('Delete');
  const notice = app.page.getByRole('status').filter({ hasText: 'That edit opened the circuit' });
  await notice.getByRole('button', { name: 'Undo' }).click();
  await expect(app.sectionNames()).toHaveText(names);
  await expect(notice).toHaveCount(0);
});
