import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { expect, test } from 'vitest';
import { PAGES } from '../../renderer/features/help/pages';
import { PICTURES } from '../pictures/pictures';

const ROOT = new URL('../../', import.meta.url);
const markdown = new Marked(gfmHeadingId());

const filesIn = (folder) => readdirSync(new URL(folder, ROOT)).map((name) => folder + name);
const DOCS = filesIn('docs/').filter((path) => path !== 'docs/pictures');
const FILES = ['README.md', 'CHANGELOG.md', ...DOCS];

/** Each link or image in a file, with the `url` that it leads to and that file's `path` in the project. */
function tokensIn(file, type) {
  const base = new URL(file, ROOT);
  const found = [];
  markdown.walkTokens(markdown.lexer(readFileSync(base, 'utf8')), (token) => {
    if (token.type !== type) return;
    const url = new URL(token.href, base);
    found.push({ ...token, url, path: url.pathname.slice(ROOT.pathname.length) });
  });
  return found;
}

const exists = (url) =>
  existsSync(url) && (!url.hash || markdown.parse(readFileSync(url, 'utf8')).includes(`id="${url.hash.slice(1)}"`));

test.each(FILES)('every link in %s leads to a file and a heading that are there', (file) => {
  const broken = tokensIn(file, 'link').filter(({ url }) => url.protocol === 'file:' && !exists(url));
  expect(broken.map(({ href }) => href)).toEqual([]);
});

test('the pictures that are shown, stored and drawn by the script are the same, and each is described', () => {
  const shown = FILES.flatMap((file) => tokensIn(file, 'image'));
  const drawn = new Set(Object.keys(PICTURES).map((name) => `docs/pictures/${name}.webp`));
  expect(new Set(shown.map(({ path }) => path))).toEqual(drawn);
  expect(new Set(filesIn('docs/pictures/'))).toEqual(drawn);
  expect(shown.filter(({ text }) => text === '')).toEqual([]);
});

test('the app and the README list every page, by the same titles and in the same order', () => {
  const inApp = PAGES.map(({ path, title }) => [`docs/${path}`, title]);
  expect(inApp.map(([path]) => path).toSorted()).toEqual(DOCS.toSorted());
  const inReadme = tokensIn('README.md', 'link').filter(({ path }) => DOCS.includes(path));
  expect(inReadme.slice(-inApp.length).map(({ path, text }) => [path, text])).toEqual(inApp);
});
