// The fields of the selected support.
import { type ReactNode, useId, useMemo } from 'react';
import { overridesOf, SUPPORT_STYLE_FIELDS, type SupportSide, type SupportType } from '../../../shared/design';
import { sectionAt } from '../../../shared/geometry';
import { idleSupportsOf, type Support } from '../../../shared/structure';
import { colourSupport, restyledSupport } from '../../../shared/tools';
import { ChoiceInput } from '../../kit/widgets/Choice';
import { ColourInput } from '../../kit/widgets/ColourInput';
import { useCommittedDesign } from '../../state/document/documentStore';
import { select } from '../../state/document/selection';
import { useSectionLabel } from '../../state/document/useSectionLabel';
import { useSupportSelection } from '../../state/editing/supportSelection';
import { type LaidSupports, useLaidSupports } from '../../state/results/laidSupports';
import { useUnits } from '../../state/units';
import { CommandButton } from '../../view/controls/CommandButton';
import { commandOf } from '../../view/registry/features';
import { firstOfEachCause, wordedClashesOf } from './clashWords';
import { editSupports, reshapeSelected, useShownSupport } from './editing';
import { SLIDE_LABEL } from './gestures';
import { PartFields } from './PartFields';
import { PartTables } from './PartTables';
import { PlaceInput } from './PlaceInput';
import { distanceField, nameOfPart, slidingTo } from './places';
import './supports.css';

const { type: TYPE, side: SIDE, colour: COLOUR } = SUPPORT_STYLE_FIELDS;
const { auto: _anyType, ...TYPES } = TYPE.options;
const { auto: _anySide, ...SIDES } = SIDE.options;

interface Props {
  laid: LaidSupports;
  support: Support;
}

function Facts({ laid, support: { distanceM, isPlaced, nodes } }: Props): ReactNode {
  const { id } = sectionAt(laid.coasters[0].sections, distanceM);
  const heightsM = nodes.map(({ place }) => place.y);
  const height = useUnits().format(Math.max(...heightsM) - Math.min(...heightsM), 'm', 1);
  return (
    <p className="note">
      {isPlaced ? 'Placed by hand' : 'Automatic'} · {height} tall · on{' '}
      <button type="button" className="support-section" onClick={() => select([id])}>
        {useSectionLabel(id)}
      </button>
    </p>
  );
}

function ShapeFields({ support: { type, side } }: { support: Support }): ReactNode {
  const restyle = (label: string, shape: { type?: SupportType; side?: SupportSide }): void =>
    void reshapeSelected(label, (scene, support) => restyledSupport(scene, support, shape));
  return (
    <>
      <ChoiceInput<string>
        label={TYPE.label}
        hint="Another type is made afresh, without your changes to its shape."
        options={type ? TYPES : { drawn: 'Drawn', ...TYPES }}
        value={type ?? 'drawn'}
        onChange={(next) => restyle('Change Support Type', { type: next as SupportType, side })}
      />
      {side && (
        <ChoiceInput
          label={SIDE.label}
          hint={SIDE.hint}
          options={SIDES}
          value={side}
          onChange={(next) => restyle('Change Support Side', { type, side: next })}
        />
      )}
    </>
  );
}

function Colour({ support: { id, colour, paints } }: { support: Support }): ReactNode {
  const [design, foldKey] = [useCommittedDesign(), useId()];
  const paint = (next: string | undefined, isNudge = false): void =>
    void editSupports(
      'Change Support Colour',
      (edited, scene) => colourSupport(edited, scene, id, next),
      isNudge ? foldKey : undefined,
    );
  return (
    <>
      <ColourInput field={COLOUR} value={colour ?? design.tracks[0].look.supportColour} onChange={paint} />
      {(paints || overridesOf(design).placed.some((each) => each.id === id && each.colour)) && (
        <button type="button" className="button" onClick={() => paint(undefined)}>
          Use the section’s colour
        </button>
      )}
    </>
  );
}

function IdleNote({ laid, support }: Props): ReactNode {
  const idle = useMemo(() => idleSupportsOf(laid.supports[0]), [laid]);
  return idle.some(({ id }) => id === support.id) && <li className="warning">It holds no track.</li>;
}

export function SupportInspector(): ReactNode {
  const [laid, support] = [useLaidSupports(), useShownSupport()];
  const part = useSupportSelection((state) => state.part);
  if (!laid || !support) return null;
  const hasPart = part && (part.kind === 'node' ? support.nodes : support.beams)[part.index];
  return (
    <div>
      <section className="group" aria-label="Support">
        <Facts {...{ laid, support }} />
        <ShapeFields support={support} />
        <PlaceInput
          undoLabel={SLIDE_LABEL}
          field={distanceField('Along the track', laid.coasters[0].bones.lengthM)}
          value={support.distanceM}
          reshapeTo={slidingTo}
        />
        <Colour support={support} />
      </section>
      {hasPart && <PartFields key={part.kind + part.index} {...{ laid, support, part }} />}
      <ul className="support-clashes" aria-label="Clashes">
        {firstOfEachCause(wordedClashesOf(laid, support)).map((clash) => (
          <li key={clash.words} className="complaint">
            {nameOfPart(support, clash)} {clash.words}.
          </li>
        ))}
        <IdleNote {...{ laid, support }} />
      </ul>
      <div className="group">
        <div className="button-grid">
          <CommandButton command={commandOf('addBrace')} text="Add brace" />
          <CommandButton command={commandOf('drawBeams')} text="Draw" />
          <CommandButton command={commandOf('resetSupport')} text="Reset" />
          <CommandButton command={commandOf('deleteSupport')} text="Delete" />
        </div>
        <CommandButton command={commandOf('copySupport')} text="Copy along…" className="button wide" />
      </div>
      <PartTables support={support} />
    </div>
  );
}
