import { Gauge } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Section } from '../../../shared/design';
import { AUTO_BANK_FIELDS, hasCurves, isJunction, isMark, isShapedByForce } from '../../../shared/design';
import { canBeShapedByForce } from '../../../shared/tools';
import { Form } from '../../kit/widgets/Form';
import { Group } from '../../kit/widgets/Group';
import { Hint } from '../../kit/widgets/Hint';
import { edit } from '../../state/document/documentStore';
import { autoBankSelection, BANKING_FORM, lateralGsOf, useChosenBanking } from '../../state/editing/banking';
import { bankingByHand } from '../../state/editing/fieldChanges';
import { realBanksOf } from '../../state/editing/realBank';
import { useRide } from '../../state/results/rideStore';
import { CommandButton } from '../../view/controls/CommandButton';
import { NumberInput } from '../../view/controls/NumberInput';
import { runCommand } from '../../view/registry/command';
import { commandOf } from '../../view/registry/features';
import { PinGroup } from './PinGroup';

function Banking({ sections }: { sections: Section[] }): ReactNode {
  const banked = sections.filter(({ autoBank }) => autoBank);
  const chosenG = useChosenBanking((state) => state.lateralG);
  const [lateralG, otherG] = lateralGsOf(sections, chosenG).keys();
  const choose = (value: number): void => {
    if (banked.length > 0) void autoBankSelection(value);
    else useChosenBanking.setState({ lateralG: value });
  };
  const turnOff = (): void => {
    const changes = banked.map((section) => bankingByHand(section, realBanksOf(section, useRide.getState().view)));
    edit('Bank by Hand', (design) => changes.reduce((next, change) => change(next), design));
  };
  return (
    <Group title={banked.length > 0 ? 'Banking: automatic' : 'Banking: by hand'}>
      <Form key={sections.map(({ id }) => id).join()} name={BANKING_FORM}>
        <NumberInput
          field={AUTO_BANK_FIELDS.lateralG}
          value={lateralG}
          isMixed={otherG !== undefined}
          onChange={choose}
        />
      </Form>
      <div className="button-grid">
        <Hint text="Bank for the speed that the train has now, leaving this much lateral g" side="left">
          <button type="button" className="button" onClick={() => runCommand(commandOf('autoBank'))}>
            <Gauge aria-hidden />
            {banked.length > 0 ? 'Re-bank' : 'Auto-bank'}
          </button>
        </Hint>
        <button type="button" className="button" disabled={banked.length === 0} onClick={turnOff}>
          Bank by hand
        </button>
      </div>
    </Group>
  );
}

/** What can be done to any selection. */
export function ShapeTools({ sections }: { sections: Section[] }): ReactNode {
  const bankable = sections.filter(
    (section) => !hasCurves(section) && !isShapedByForce(section) && !isJunction(section),
  );
  return (
    <>
      {sections.some((section) => !isMark(section) || section.pin) && <PinGroup sections={sections} />}
      {bankable.length > 0 && <Banking sections={bankable} />}
      {!sections.some(isJunction) && (
        <Group title="Reshape">
          <div className="button-grid">
            <CommandButton command={commandOf('smooth')} text="Smooth" />
            <CommandButton command={commandOf('toSpline')} text="To spline" />
            <CommandButton command={commandOf('split')} text="Split" />
            <CommandButton command={commandOf('replace')} text="Replace…" />
          </div>
          {sections.some(({ kind }) => kind !== 'force') && (
            <CommandButton command={commandOf('toForceCurves')} text="To force curves" className="button wide" />
          )}
          {sections.some(canBeShapedByForce) && (
            <CommandButton command={commandOf('flow')} text="Make it flow" className="button wide" />
          )}
        </Group>
      )}
    </>
  );
}
