import { expect, test } from 'vitest';
import { htmlOf, PAGES, pagesWith, placeLinkedFrom } from '../../../../renderer/features/help/pages';

test.each(PAGES)('every link to a page in $path leads to a heading that is there', (page) => {
  const hrefs = [...htmlOf(page).matchAll(/href="([^"]*)"/g)].map(([, href]) => href);
  const broken = hrefs
    .filter((href) => !/README|LICENSE/.test(href))
    .filter((href) => {
      const place = placeLinkedFrom(page, href);
      return !place || (place.headingId && !htmlOf(place.page).includes(`id="${place.headingId}"`));
    });
  expect(broken).toEqual([]);
});

test('a search wants every word, in any case', () => {
  expect(pagesWith('SLACK pin').map(({ path }) => path)).toContain('force-design.md');
  expect(pagesWith('slack zeppelin')).toEqual([]);
});
