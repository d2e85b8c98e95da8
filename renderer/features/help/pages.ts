// The manual's pages, which are the project's own docs.
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';

const SOURCES = import.meta.glob<string>('../../../docs/**/*.md', { query: '?raw', import: 'default', eager: true });

/** Links between pages are resolved as addresses under this. It is never fetched. */
const ROOT = 'file:///docs/';
const FIRST_PAGES = ['first-coaster.md', 'editor.md', 'force-design.md', 'analysis.md', 'files.md'];

/** The app itself is at hand, so its screenshots are left out. */
const markdown = new Marked(gfmHeadingId({ prefix: 'manual-' }), { renderer: { image: () => '' } });

export interface Page {
  /** From the docs folder. */
  path: string;
  title: string;
  text: string;
}

/** The guide, then the topics, then the reference. */
function rankOf({ path }: Page): number {
  if (FIRST_PAGES.includes(path)) return FIRST_PAGES.indexOf(path);
  return FIRST_PAGES.length + Number(!path.startsWith('topics/'));
}

export const PAGES: Page[] = Object.entries(SOURCES)
  .map(([file, text]) => ({ path: file.split('/docs/')[1], title: /^# (.*)/.exec(text)?.[1] ?? file, text }))
  .sort((a, b) => rankOf(a) - rankOf(b));

export const htmlOf = ({ text }: Page): string => markdown.parse(text, { async: false });

export interface Place {
  page: Page;
  headingId?: string;
}

/** Null for a link that leads out of the manual. */
export function placeLinkedFrom({ path }: Page, href: string): Place | null {
  const { pathname, hash } = new URL(href, ROOT + path);
  const page = PAGES.find((each) => pathname === `/docs/${each.path}`);
  return page ? { page, headingId: hash ? `manual-${hash.slice(1)}` : undefined } : null;
}

/** Those that have every word. */
export function pagesWith(search: string): Page[] {
  const words = search.toLowerCase().split(/\s+/);
  return PAGES.filter(({ text }) => words.every((word) => text.toLowerCase().includes(word)));
}
