// Draws the pictures in one launch of the app. One that fails does not stop the others.
import { join } from 'node:path';
import { expect, ROOT, test } from '../e2e/app';
import { PICTURES } from './pictures';
import { Studio } from './studio';

const names = process.env.CAMELBACK_PICTURES?.match(/\S+/g) ?? Object.keys(PICTURES);

test('the manual’s pictures', async ({ launch }) => {
  expect(Object.keys(PICTURES)).toEqual(expect.arrayContaining(names));
  const studio = new Studio(await launch());
  await studio.start();
  const failures = [];
  for (const name of names) {
    try {
      await studio.reset();
      const picture = await PICTURES[name](studio);
      const { size } = await picture.toFile(join(ROOT, 'docs/pictures', `${name}.webp`));
      console.log(`${name}: ${Math.round(size / 1000)} kB`);
    } catch (error) {
      console.error(`${name}: ${error.message}`);
      failures.push(name);
      await studio.page.screenshot({ path: test.info().outputPath(`${name}.png`) });
    }
  }
  expect(failures).toEqual([]);
});
