import type { ReactNode } from 'react';
import { changeDispatch, type Design, type TrackDesign } from '../../../../shared/design';
import { DISPATCH_FIELDS } from '../../../../shared/dynamics';
import { Select } from '../../../kit/widgets/Choice';
import { edit, useCoasters, useDesign } from '../../../state/document/documentStore';
import { FieldInput } from '../../../view/controls/FieldList';

const ALONE = 'alone';

export function dispatchAllTogether(): void {
  const join = (design: Design, { id }: TrackDesign): Design => changeDispatch(design, id, { group: 1 });
  edit('Dispatch Together', (design) => design.tracks.reduce(join, design));
}

/** Groups are offered only where there are coasters enough for more than one. */
function groupOptionsOf(coasters: readonly TrackDesign[]): Record<string, string> {
  const used = coasters.map(({ operation }) => operation.dispatch?.group ?? 1);
  const count = Math.max(Math.floor(coasters.length / 2), ...used);
  const groups = Array.from({ length: count }, (_, index) => [
    `group${index + 1}`,
    count > 1 ? `With group ${index + 1}` : 'Together',
  ]);
  return { [ALONE]: 'On its own', ...Object.fromEntries(groups) };
}

function CoasterDispatch({ coaster, options }: { coaster: TrackDesign; options: Record<string, string> }): ReactNode {
  const { id, name, look, operation } = coaster;
  const choose = (option: string): void => {
    const group = Object.keys(options).indexOf(option);
    edit('Change Dispatch', (design) => changeDispatch(design, id, option === ALONE ? null : { group }));
  };
  return (
    <fieldset className="coaster-dispatch" aria-label={`Dispatch of ${name}`}>
      <span className="row">
        <span className="dot" style={{ background: look.trainColour }} />
        <span className="clipped">{name}</span>
      </span>
      <Select
        label="Dispatches"
        options={options}
        value={Object.keys(options)[operation.dispatch?.group ?? 0]}
        onChange={choose}
      />
      {operation.dispatch && (
        <FieldInput
          field={DISPATCH_FIELDS.offsetS}
          value={operation.dispatch.offsetS}
          changeTo={(offsetS) => (design) => changeDispatch(design, id, { offsetS: offsetS as number })}
        />
      )}
    </fieldset>
  );
}

export function DispatchFields(): ReactNode {
  const listed = useCoasters();
  const { tracks } = useDesign();
  const options = groupOptionsOf(listed);
  // In the list's order, but with the values of a drag that is under way.
  return listed.map((coaster) => (
    <CoasterDispatch
      key={coaster.id}
      coaster={tracks.find(({ id }) => id === coaster.id) ?? coaster}
      options={options}
    />
  ));
}
