// The manual's pages, which are the project's own docs.
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';

const DOCS = '../../../docs/';
const TEXTS = import.meta.glob<string>('../../../docs/*.md', { query: '?raw', import: 'default', eager: true });
/** The animation is only for the README, and is larger than all the rest. */
const PICTURE_URLS = import.meta.glob<string>(['../../../docs/pictures/*.webp', '!**/ride.webp'], {
  query: '?url',
  import: 'default',
  eager: true,
});

/** Links between pages are resolved as addresses under this. It is never fetched. */
const ROOT = 'file:///docs/';

/** The manual's parts and their pages, in reading order. */
const CONTENTS = {
  Start: ['first-coaster', 'installing'],
  Design: [
    'building',
    'elements',
    'trains',
    'force-design',
    'changing',
    'water-and-spin',
    'switches',
    'blocks',
    'coasters',
    'supports',
    'park',
  ],
  'Ride and check': ['riding', 'charts', 'review', 'structure', 'racing', 'loose-articles', 'explore'],
  'Real rides and classes': ['comparing', 'recordings', 'recreating', 'teaching'],
  Files: ['files', 'importing'],
  'Look up': [
    'keys',
    'findings',
    'analysis',
    'physics',
    'structure-methods',
    'import-methods',
    'recording-methods',
    'file-format',
  ],
  'For programmers': ['command-line', 'library', 'architecture', 'performance'],
};

const markdown = new Marked(gfmHeadingId({ prefix: 'manual-' }), {
  walkTokens(token) {
    if (token.type === 'image') token.href = PICTURE_URLS[DOCS + token.href];
  },
});

export interface Page {
  /** From the docs folder. */
  path: string;
  part: string;
  title: string;
  text: string;
}

export const PAGES: Page[] = Object.entries(CONTENTS).flatMap(([part, names]) =>
  names.map((name) => {
    const path = `${name}.md`;
    const text = TEXTS[DOCS + path];
    return { path, part, title: text.slice('# '.length, text.indexOf('\n')), text };
  }),
);

export const htmlOf = ({ text }: Page): string => markdown.parse(text, { async: false });

export interface ManualPlace {
  page: Page;
  headingId?: string;
}

/** Null for a link that leads out of the manual. */
export function placeLinkedFrom({ path }: Page, href: string): ManualPlace | null {
  const { pathname, hash } = new URL(href, ROOT + path);
  const page = PAGES.find((each) => pathname === `/docs/${each.path}`);
  return page ? { page, headingId: hash ? `manual-${hash.slice(1)}` : undefined } : null;
}

/** Those that have every word. */
export function pagesWith(search: string): Page[] {
  const words = search.toLowerCase().split(/\s+/);
  return PAGES.filter(({ text }) => words.every((word) => text.toLowerCase().includes(word)));
}
