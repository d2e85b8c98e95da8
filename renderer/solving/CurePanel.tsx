// Over the 3D view: the search for a cure, and what it found.
import { LoaderCircle, WandSparkles, X } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { describeMeasure, titleOf } from '../../shared/formats/findingText';
import { useUnits } from '../display/units';
import { Segments } from '../widgets/Choice';
import { ChangeList } from './ChangeList';
import { CureChart } from './CureChart';
import { applyCure, dismissCure, type Offer, showSide, useCure } from './cureStore';
import './solving.css';

const SIDES = { before: 'Before', after: 'After' };

const focusOnce = (button: HTMLButtonElement | null): void => button?.focus();

function Found({ offer: { finding, preview, shown } }: { offer: Extract<Offer, { stage: 'found' }> }): ReactNode {
  return (
    <>
      <ChangeList changes={preview.changes} />
      {preview.notes.length > 0 && <p>{preview.notes.join(' ')}</p>}
      <CureChart preview={preview} finding={finding} />
      <div className="row">
        <Segments label="Version on show" options={SIDES} value={shown} onChange={showSide} />
        <span className="grow" />
        <button type="button" className="button" onClick={dismissCure}>
          Cancel
        </button>
        <button type="button" className="button primary" ref={focusOnce} onClick={applyCure}>
          Apply
        </button>
      </div>
    </>
  );
}

export function CurePanel(): ReactNode {
  const offer = useCure((state) => state.offer);
  const units = useUnits();
  if (!offer) return null;
  const { value, limit } = describeMeasure(offer.finding, units);
  const dismissOnEscape = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') dismissCure();
  };
  return (
    <section className="cure-panel glass" aria-label="Fix" onKeyDown={dismissOnEscape}>
      <header className="row">
        <WandSparkles aria-hidden />
        <h3 className="grow">
          {titleOf(offer.finding)} <span className="note">{`${value}, limit ${limit}`}</span>
        </h3>
        <button type="button" className="icon-button small" aria-label="Dismiss" onClick={dismissCure}>
          <X aria-hidden />
        </button>
      </header>
      {offer.stage === 'searching' && (
        <p className="row note" role="status">
          <LoaderCircle className="spinning" aria-hidden />
          Trying other shapes, for every seat…
        </p>
      )}
      {offer.stage === 'failed' && <p role="alert">{units.restate(offer.message)}</p>}
      {offer.stage === 'found' && <Found offer={offer} />}
    </section>
  );
}
