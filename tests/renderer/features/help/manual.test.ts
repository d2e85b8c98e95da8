import { expect, test } from 'vitest';
import { htmlOf, PAGES, pagesWith, placeLinkedFrom } from '../../../../renderer/features/help/pages';

const pageAt = (path) => PAGES.find((page) => page.path === path);

test('a link leads to its page and heading, unless it leaves the manual', () => {
  const from = pageAt('review.md');
  const { page, headingId } = placeLinkedFrom(from, 'analysis.md#the-verdict');
  expect(page.title).toBe('Limits and ratings');
  expect(htmlOf(page)).toContain(`<h2 id="${headingId}">The verdict`);
  expect(placeLinkedFrom(from, '../LICENSE')).toBeNull();
});

test('a picture is shown from its place in the build', () => {
  expect(htmlOf(pageAt('charts.md'))).toMatch(/<img src="[^"]*\/docs\/pictures\/heat-map.webp" alt="A loop/);
});

test('a search wants every word, in any case', () => {
  expect(pagesWith('SLACK pin').map(({ path }) => path)).toContain('changing.md');
  expect(pagesWith('slack zeppelin')).toEqual([]);
});
