// Shown while the tool that moves a coaster is held.
import type { ReactNode } from 'react';
import { START_FIELDS } from '../../../shared/sections';
import { commitTyping } from '../../kit/input/typing';
import { beginGesture, edit, useDesign } from '../../state/document/documentStore';
import { NumberInput } from '../../view/controls/NumberInput';
import { placing, putMoveToolDown } from './moveTool';
import './coasters.css';

const LABELS = { xM: 'Move Coaster', zM: 'Move Coaster', yM: 'Move Coaster', headingDeg: 'Turn Coaster' };

function PlaceInput({ name }: { name: keyof typeof LABELS }): ReactNode {
  const [{ id, start }] = useDesign().tracks;
  return (
    <NumberInput
      field={START_FIELDS[name]}
      value={start[name]}
      onChange={(value, isNudge) =>
        edit(LABELS[name], placing({ [name]: value }), isNudge ? `${id} ${name}` : undefined)
      }
      beginScrub={() => {
        const { update, finish } = beginGesture(LABELS[name]);
        return { update: (value) => update(placing({ [name]: value })), finish };
      }}
    />
  );
}

function finish(): void {
  commitTyping();
  putMoveToolDown();
}

export function MoveCard(): ReactNode {
  return (
    <section className="next-step glass move-card" aria-label="Place of the coaster">
      <PlaceInput name="xM" />
      <PlaceInput name="yM" />
      <PlaceInput name="zM" />
      <PlaceInput name="headingDeg" />
      <div className="row">
        <span className="grow">Drag to move it. Shift-drag turns it, and Alt orbits.</span>
        <button type="button" className="button primary" onClick={finish}>
          Done
        </button>
      </div>
    </section>
  );
}
