import { Command as Finder } from 'cmdk';
import type { ReactNode } from 'react';
import { Keys } from './Hint';
import { Modal } from './Modal';
import './finderDialog.css';

interface Findable {
  label: string;
  group: string;
  /** What else it is found by. */
  otherWords?: string;
  keys?: string;
  /** Shown after the label. */
  note?: ReactNode;
  isDisabled?: boolean;
  choose(): void;
}

interface Props {
  title: string;
  placeholder: string;
  emptyText: string;
  items: Findable[];
}

/** Every word typed must appear. A match at the start of a word ranks higher, and one in the label higher still. */
function score(label: string, search: string, otherWords: string[] = []): number {
  const text = ` ${[label, ...otherWords].join(' ').toLowerCase()}`;
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  if (!words.every((word) => text.includes(word))) return 0;
  const starts = (within: string): number => Number(words.every((word) => within.includes(` ${word}`)));
  return 0.5 + (starts(text) + starts(` ${label.toLowerCase()}`)) / 4 - label.length / 1000;
}

/** A list that narrows as its field is typed in. */
export function FinderDialog({ title, placeholder, emptyText, items }: Props): ReactNode {
  return (
    <Modal title={title} className="command-palette" hasHiddenTitle>
      <Finder label={title} filter={score} loop>
        <Finder.Input placeholder={placeholder} />
        <Finder.List>
          <Finder.Empty>{emptyText}</Finder.Empty>
          {items.map(({ label, group, otherWords, keys, note, isDisabled, choose }) => (
            <Finder.Item
              key={label}
              value={label}
              keywords={otherWords?.split(' ')}
              disabled={isDisabled}
              onSelect={choose}
            >
              <span className="command-group">{group}</span>
              <span className="grow">{label}</span>
              {note}
              {keys && <Keys keys={keys} />}
            </Finder.Item>
          ))}
        </Finder.List>
      </Finder>
    </Modal>
  );
}
