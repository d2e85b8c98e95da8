import { Tabs } from 'radix-ui';
import { memo, type ReactNode, useMemo } from 'react';
import { create } from 'zustand';
import type { Piece } from '../../../shared/tools';
import { type PaletteTab, usePalette } from '../../state/panes/paletteStore';
import { CommandButton } from '../../view/controls/CommandButton';
import { commandOf } from '../../view/registry/features';
import { MineTab } from './MineTab';
import { NextPiece } from './NextPiece';
import { useDrawing } from './OfferPicture';
import { offersIn } from './offers';
import { SearchField, SearchResults, useResults } from './PieceSearch';
import { FOLDED_GROUPS, TAB_GROUPS } from './paletteTabs';
import { Tile } from './Tile';
import './palette.css';

const PieceGroup = memo(function PieceGroup({ group }: { group: Piece['group'] }): ReactNode {
  const offers = useMemo(() => offersIn(group), [group]);
  useDrawing(offers);
  return (
    <section className="piece-group">
      <h3 className="caption">{group}</h3>
      <div className="tiles">
        {offers.map((offer) => (
          <Tile key={offer.key} offer={offer} />
        ))}
      </div>
    </section>
  );
});

/** It stays open while other tabs are visited. */
const useFold = create(() => ({ isOpen: false }));

/** Their pictures are drawn only once they are opened. */
function FoldedGroups({ groups }: { groups: Piece['group'][] }): ReactNode {
  const { isOpen } = useFold();
  return (
    <details
      className="folded-groups"
      open={isOpen}
      onToggle={({ currentTarget }) => useFold.setState({ isOpen: currentTarget.open })}
    >
      <summary>Switches and moving track</summary>
      {isOpen && groups.map((group) => <PieceGroup key={group} group={group} />)}
    </details>
  );
}

function Groups({ groups }: { groups: Piece['group'][] }): ReactNode {
  const folded = groups.filter((group) => FOLDED_GROUPS.includes(group));
  return (
    <>
      {groups.map((group) => !folded.includes(group) && <PieceGroup key={group} group={group} />)}
      {folded.length > 0 && <FoldedGroups groups={folded} />}
    </>
  );
}

function TabContents(): ReactNode {
  return (
    <>
      {Object.entries(TAB_GROUPS).map(([tab, groups]) => (
        <Tabs.Content key={tab} value={tab} className="scrolling" tabIndex={-1}>
          <Groups groups={groups} />
        </Tabs.Content>
      ))}
      <Tabs.Content value="Mine" className="scrolling" tabIndex={-1}>
        <MineTab />
      </Tabs.Content>
    </>
  );
}

export function Palette(): ReactNode {
  const tab = usePalette((state) => state.tab);
  const side = usePalette((state) => state.side);
  const results = useResults();
  const isSearching = results.search.trim() !== '';
  return (
    <Tabs.Root
      className="pane palette"
      data-side={side}
      value={isSearching ? '' : tab}
      onValueChange={(next) => usePalette.setState({ tab: next as PaletteTab, search: '' })}
    >
      <header className="palette-header">
        <SearchField {...results} />
        <CommandButton command={commandOf('closeCircuit')} text="Close circuit" />
      </header>
      <Tabs.List className="palette-tabs" aria-label="Palette">
        {[...Object.keys(TAB_GROUPS), 'Mine'].map((name) => (
          <Tabs.Trigger key={name} value={name}>
            {name}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {isSearching ? <SearchResults {...results} /> : <TabContents />}
      <NextPiece />
    </Tabs.Root>
  );
}
