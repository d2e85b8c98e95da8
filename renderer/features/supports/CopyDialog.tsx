// Repeats the selected support along a stretch of track.
import { type ReactNode, useState } from 'react';
import type { RideView } from '../../../shared/analysis';
import type { Phrase } from '../../../shared/core';
import { labelOf, SUPPORT_STYLE_FIELDS, sectionsOf } from '../../../shared/design';
import { type Span, sectionAt } from '../../../shared/geometry';
import type { Support } from '../../../shared/structure';
import { copySupportAlong } from '../../../shared/tools';
import { closeDialog } from '../../kit/dialogs';
import { notify } from '../../kit/notices';
import { ChoiceInput } from '../../kit/widgets/Choice';
import { Modal } from '../../kit/widgets/Modal';
import { ModalActions } from '../../kit/widgets/ModalActions';
import { useCommittedDesign } from '../../state/document/documentStore';
import { useSelectedSupport } from '../../state/editing/supportSelection';
import { useView } from '../../state/results/rideStore';
import { useUnits } from '../../state/units';
import { NumberInput } from '../../view/controls/NumberInput';
import { editSupports, refusalOf } from './editing';
import { distanceField } from './places';
import './supports.css';

const { spacingM: SPACING } = SUPPORT_STYLE_FIELDS;
const BENT_SPACING_M = 3;

function CopyFields({ support, view }: { support: Support; view: RideView }): ReactNode {
  const [sections, units] = [sectionsOf(useCommittedDesign()), useUnits()];
  const [{ startM, endM }, setSpan] = useState<Span>(sectionAt(view.sections, support.distanceM));
  const [spacingM, setSpacingM] = useState<number>(support.type === 'bent' ? BENT_SPACING_M : SPACING.initial);
  const [refusal, setRefusal] = useState<Phrase | null>(null);
  const built = view.sections.filter((each) => each.endM > each.startM);
  const named = sections.filter(({ id }) => built.some((each) => each.id === id));
  const whole = built.find((each) => each.startM === startM && each.endM === endM);

  const copy = (): void => {
    const span = { startM: Math.min(startM, endM), endM: Math.max(startM, endM) };
    let count = 0;
    editSupports('Copy Support Along', (design, scene) => {
      let copied = { design, ids: [] as string[] };
      // Said here, where the numbers can be corrected.
      setRefusal(refusalOf(() => (copied = copySupportAlong(design, scene, support.id, span, spacingM))));
      count = copied.ids.length;
      return copied.design;
    });
    if (count === 0) return;
    closeDialog();
    notify({ tone: 'success', title: `Made ${count} ${count === 1 ? 'copy' : 'copies'}` });
  };
  return (
    <form>
      <p className="note">The copies take the place of the automatic supports there.</p>
      <ChoiceInput<string>
        label="Section"
        hint="Sets From and To."
        options={{
          ...(!whole && { '': 'As typed' }),
          ...Object.fromEntries(named.map((each) => [each.id, labelOf(sections, each)])),
        }}
        value={whole?.id ?? ''}
        onChange={(id) => setSpan(built.find((each) => each.id === id) ?? { startM, endM })}
      />
      <NumberInput
        field={distanceField('From', view.bones.lengthM)}
        value={startM}
        onChange={(fromM) => setSpan({ startM: fromM, endM })}
      />
      <NumberInput
        field={distanceField('To', view.bones.lengthM)}
        value={endM}
        onChange={(toM) => setSpan({ startM, endM: toM })}
      />
      <NumberInput field={SPACING} value={spacingM} onChange={setSpacingM} />
      {refusal && (
        <p className="complaint" role="alert">
          {units.word(refusal)}
        </p>
      )}
      <ModalActions label="Copy" onConfirm={copy} />
    </form>
  );
}

export function CopyDialog(): ReactNode {
  const [support, view] = [useSelectedSupport(), useView()];
  return (
    <Modal title="Copy the support along the track" className="copy-support">
      {support && view ? <CopyFields support={support} view={view} /> : <p>No support is selected.</p>}
    </Modal>
  );
}
