// Where on its section a device is.
import type { ReactNode } from 'react';
import { roundTo } from '../../../shared/core';
import type { Section } from '../../../shared/design';
import { type Changes, changeDevice, DEVICE_RANGE_FIELDS, rangeProblemOf } from '../../../shared/design';
import { notify } from '../../kit/notices';
import { FlagInput } from '../../kit/widgets/Choice';
import { Hint } from '../../kit/widgets/Hint';
import { type Change, edit } from '../../state/document/documentStore';
import { workingPlaceM } from '../../state/editing/workingPlace';
import { sectionViewOf, useView } from '../../state/results/rideStore';
import { useUnits } from '../../state/units';
import { FieldList } from '../../view/controls/FieldList';

const END_LABELS = { fromM: 'Start here', toM: 'End here' };

export function DeviceStretch({ section, index }: { section: Section; index: number }): ReactNode {
  const [view, units] = [useView(), useUnits()];
  const { fromM, toM } = section.devices[index];
  const placed = sectionViewOf(view, section.id);
  const lengthM = placed ? placed.endM - placed.startM : 0;
  const isWhole = fromM === undefined && toM === undefined;
  const fault = lengthM > 0 && rangeProblemOf(section, index, lengthM);
  const changing =
    (changes: Changes): Change =>
    (design) =>
      changeDevice(design, section.id, index, changes);

  const setWhole = (whole: boolean): void =>
    edit(
      'Change Stretch',
      changing(whole ? { fromM: undefined, toM: undefined } : { fromM: 0, toM: Math.ceil(lengthM) }),
    );
  const moveEndHere = (end: string): void => {
    const placeM = view && workingPlaceM(view, section);
    if (placeM === null) notify({ tone: 'brief', title: 'Move the playhead onto this section first.' });
    else edit('Change Stretch', changing({ [end]: roundTo(placeM, 1) }));
  };
  return (
    <>
      <FlagInput
        label="Whole section"
        hint="Untick to put the device on part of the section."
        value={isWhole}
        onChange={setWhole}
      />
      {!isWhole && (
        <>
          <FieldList
            fields={DEVICE_RANGE_FIELDS}
            values={{ fromM: fromM ?? 0, toM: toM ?? Math.ceil(lengthM) }}
            changeTo={(key, value) => changing({ [key]: value })}
          />
          {fault && (
            <p className="complaint" role="status">
              {units.word(fault)}
            </p>
          )}
          <div className="button-grid">
            {Object.entries(END_LABELS).map(([end, label]) => (
              <Hint key={end} text="At the selected point of a spline, or else at the playhead" side="left">
                <button type="button" className="button" onClick={() => moveEndHere(end)}>
                  {label}
                </button>
              </Hint>
            ))}
          </div>
        </>
      )}
    </>
  );
}
