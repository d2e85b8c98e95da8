// The fields of the selected beam or node.
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { type SizeName, TIMBER_SIZES, TUBE_SIZES } from '../../../shared/design';
import { sizeLabelOf } from '../../../shared/report';
import { type Beam, SIZES, type Support } from '../../../shared/structure';
import { type BeamChanges, withBeamChanged } from '../../../shared/tools';
import { ChoiceInput } from '../../kit/widgets/Choice';
import { Group } from '../../kit/widgets/Group';
import type { SupportPart } from '../../state/editing/supportSelection';
import type { LaidSupports } from '../../state/results/laidSupports';
import { useUnits } from '../../state/units';
import { deleteSelected } from './commands';
import { reshapeSelected } from './editing';
import { labelOfMove } from './gestures';
import { PlaceInput } from './PlaceInput';
import { nameOfPart, numbersOfNode, ROLE_NAMES } from './places';

const labelled = (names: readonly SizeName[]) => Object.fromEntries(names.map((name) => [name, sizeLabelOf(name)]));

const MATERIAL_NAMES = { steel: 'Steel tube', timber: 'Timber' };

/** The row that selects a part may be far below its fields. */
const reveal = (fields: HTMLElement | null): void => void fields?.scrollIntoView({ block: 'nearest' });

function BeamFields({ beam: { size, isSizeFixed, role, from, to }, index }: { beam: Beam; index: number }): ReactNode {
  const change = (label: string, changes: BeamChanges): void =>
    void reshapeSelected(label, (_, support) => withBeamChanged(support, index, changes));
  const names = size.material === 'steel' ? [...TUBE_SIZES, ...TIMBER_SIZES] : [...TIMBER_SIZES, ...TUBE_SIZES];
  return (
    <>
      <ChoiceInput<string>
        label="Size"
        hint="Automatic is the lightest that will do. Tubes are diameter × wall in mm; timbers are in inches."
        options={{ auto: 'Automatic', ...labelled(names) }}
        headingOf={(name) => (name === 'auto' ? undefined : MATERIAL_NAMES[SIZES[name as SizeName].material])}
        value={isSizeFixed ? size.name : 'auto'}
        onChange={(name) => change('Change Beam Size', { size: name === 'auto' ? null : (name as SizeName) })}
      />
      <ChoiceInput
        label="Role"
        hint="Legs are sized together, and so are braces. A brace is drawn only from near by."
        options={ROLE_NAMES}
        value={role}
        onChange={(next) => change('Change Beam Role', { role: next })}
      />
      <p className="note">{useUnits().format(from.distanceTo(to), 'm', 1)} long</p>
    </>
  );
}

export function PartFields({
  laid,
  support,
  part,
}: {
  laid: LaidSupports;
  support: Support;
  part: SupportPart;
}): ReactNode {
  const [{ kind, index }, name] = [part, nameOfPart(support, part)];
  const remove = (
    <button
      type="button"
      className="icon-button small"
      aria-label={`Delete ${name}`}
      data-acts-once
      onClick={deleteSelected}
    >
      <Trash2 aria-hidden />
    </button>
  );
  return (
    <div ref={reveal}>
      <Group title={name} action={remove}>
        {kind === 'beam' ? (
          <BeamFields beam={support.beams[index]} index={index} />
        ) : (
          numbersOfNode(laid, support, index).map((number) => (
            <PlaceInput key={number.field.label} undoLabel={labelOfMove(support, index)} {...number} />
          ))
        )}
      </Group>
    </div>
  );
}
