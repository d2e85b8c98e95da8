import { Fragment, type MouseEvent, type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { version } from '../../../package.json';
import type { OpenDialog } from '../../kit/dialogs';
import { Modal } from '../../kit/widgets/Modal';
import { htmlOf, type ManualPlace, PAGES, pagesWith, placeLinkedFrom } from './pages';
import './manual.css';

/** The manual opens where it was left. */
let lastPlace: ManualPlace = { page: PAGES[0] };

/** A heading, if there is one. */
function firstMention(article: HTMLElement, search: string): Element | undefined {
  const [word] = search.toLowerCase().trim().split(/\s+/);
  const blocks = ['h2, h3', 'p, li, tr'].flatMap((tags) => [...article.querySelectorAll(tags)]);
  return word ? blocks.find(({ textContent }) => textContent.toLowerCase().includes(word)) : undefined;
}

/** Its subject, if it has one, is a link to the page to open. */
export default function Manual({ subject }: OpenDialog): ReactNode {
  const [chosen, setChosen] = useState(() => (subject && placeLinkedFrom(PAGES[0], subject)) || lastPlace);
  const [search, setSearch] = useState('');
  const found = pagesWith(search);
  const { page, headingId }: ManualPlace =
    found.includes(chosen.page) || found.length === 0 ? chosen : { page: found[0] };
  const html = useMemo(() => ({ __html: htmlOf(page) }), [page]);
  const article = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    lastPlace = { page, headingId };
    if (!article.current) return;
    const target = headingId ? document.getElementById(headingId) : firstMention(article.current, search);
    article.current.scrollTo(0, 0);
    // Pictures take up their room only as they load, which moves what is below them.
    const reveal = (): void => target?.scrollIntoView();
    reveal();
    for (const picture of article.current.querySelectorAll('img')) picture.onload = reveal;
  }, [page, headingId, search]);

  const followLink = (event: MouseEvent): void => {
    const href = (event.target as Element).closest('a')?.getAttribute('href');
    if (!href) return;
    event.preventDefault();
    const linked = placeLinkedFrom(page, href);
    if (!linked) return;
    setSearch('');
    setChosen(linked);
  };
  return (
    <Modal title="Manual" className="manual" hasHiddenTitle>
      <nav aria-label="Pages">
        <input
          type="text"
          aria-label="Search the manual"
          placeholder="Search the manual…"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <div className="scrolling">
          {found.map((each, index) => (
            <Fragment key={each.path}>
              {each.part !== found[index - 1]?.part && <p className="caption">{each.part}</p>}
              <button type="button" aria-current={each === page} onClick={() => setChosen({ page: each })}>
                {each.title}
              </button>
            </Fragment>
          ))}
          {found.length === 0 && <p className="note">No page has those words.</p>}
        </div>
        <p className="note">Camelback {version} · MIT licence</p>
      </nav>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Enter on a link is a click */}
      <article
        ref={article}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to scroll it
        tabIndex={0}
        onClick={followLink}
        // biome-ignore lint/security/noDangerouslySetInnerHtml: the text is our own
        dangerouslySetInnerHTML={html}
      />
    </Modal>
  );
}
