// Over the 3D view: what becomes of the chosen article.

import type { ReactNode } from 'react';
import type { RideView } from '../../../shared/analysis';
import { sentences } from '../../../shared/core';
import { describeFlight, describeRelease, nameOf } from '../../../shared/studies';
import { usePlayback } from '../../state/playback/playback';
import { useUnits } from '../../state/units';
import { CommandButton } from '../../view/controls/CommandButton';
import { useScene } from '../../view/sceneStore';
import { ARTICLE_COMMANDS } from './commands';
import { useAreDropsOutdated, useDrops } from './dropStore';
import './articles.css';

export function DropCard({ view }: { view: RideView | null }): ReactNode {
  const { drops, chosenIndex, isBusy } = useDrops();
  const areOutdated = useAreDropsOutdated();
  const isRiding = usePlayback((state) => state.mode === 'ride');
  const isCapturing = useScene((state) => state.isCapturing);
  const units = useUnits();
  const drop = drops.at(chosenIndex);
  if (!view || isCapturing || (!drop && !isBusy)) return null;
  const summary = (): string => {
    if (isBusy || !drop) return 'Working out its flight…';
    if (areOutdated) return 'Out of date: the design has changed.';
    return units.word(sentences(describeRelease(drop.release, drop.flight), describeFlight(drop.flight)));
  };
  return (
    <section className="drop-card glass" aria-label="Dropped article" aria-busy={isBusy} data-riding={isRiding}>
      <header className="row">
        <strong className="grow">{drop && !isBusy ? nameOf(drop.release.article, chosenIndex) : 'Dropping'}</strong>
        {areOutdated ? (
          <CommandButton command={ARTICLE_COMMANDS.dropAgain} text="Drop again" />
        ) : (
          <>
            {drops.length > 1 && <CommandButton command={ARTICLE_COMMANDS.nextArticle} />}
            <CommandButton command={ARTICLE_COMMANDS.replayDrop} />
            <CommandButton command={ARTICLE_COMMANDS.followArticle} />
            <CommandButton command={ARTICLE_COMMANDS.frameFlight} />
          </>
        )}
        <CommandButton command={ARTICLE_COMMANDS.clearDrops} />
      </header>
      <p role="status">{summary()}</p>
    </section>
  );
}
