import { type ReactNode, useState } from 'react';
import { Segments } from '../../kit/widgets/Choice';
import { Keys } from '../../kit/widgets/Hint';
import { Modal } from '../../kit/widgets/Modal';
import { currentKeyMode } from '../../view/registry/currentKeyMode';
import type { KeyModes } from '../../view/registry/keyModes';
import { groupsOn, PAGES, type PageName } from './shortcutPages';
import './commands.css';

const NAMES = Object.keys(PAGES) as PageName[];
const LABELS = Object.fromEntries(NAMES.map((name) => [name, PAGES[name].label])) as Record<PageName, string>;

const currentPage = (): PageName =>
  NAMES.find((name) => (PAGES[name].modes as KeyModes).includes(currentKeyMode())) ?? 'build';

export function ShortcutSheet(): ReactNode {
  const [page, setPage] = useState(currentPage);
  return (
    <Modal title="Keyboard shortcuts" className="shortcut-sheet">
      <Segments label="Mode" options={LABELS} value={page} onChange={setPage} />
      <div className="scrolling">
        <div className="shortcut-columns">
          {groupsOn(page).map(([title, rows]) => (
            <section key={title}>
              <h3 className="caption">{title}</h3>
              {rows.map(([label, keys]) => (
                <div className="row" key={label}>
                  <span className="grow">{label}</span>
                  <Keys keys={keys} />
                </div>
              ))}
            </section>
          ))}
        </div>
      </div>
    </Modal>
  );
}
