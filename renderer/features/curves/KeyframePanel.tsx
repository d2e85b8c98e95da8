import type { ReactNode } from 'react';
import { counted } from '../../../shared/core';
import { type KeyRef, keyframesAt, moveKeyframes, setKeyframes, valueFieldOf } from '../../../shared/design';
import { type EasingName, easingField, PLACE_FIELDS } from '../../../shared/sections';
import { ChoiceInput } from '../../kit/widgets/Choice';
import { Keys } from '../../kit/widgets/Hint';
import type { Change } from '../../state/document/documentStore';
import { changingCurves } from '../../state/editing/fieldChanges';
import { type EditedSection, useCurveEditor } from '../../state/panes/curveStore';
import { FieldInput } from '../../view/controls/FieldList';
import { easeKeyframes } from './curveActions';

const TIPS = [
  ['Add a keyframe', 'Double-click'],
  ['Select several', 'Drag'],
  ['Keep to one axis', 'Shift'],
  ['Zoom', 'Wheel'],
];

function Tips(): ReactNode {
  return TIPS.map(([label, keys]) => (
    <p key={label} className="row note">
      <span className="grow">{label}</span>
      <Keys keys={keys} />
    </p>
  ));
}

function Fields({ section, selected }: { section: EditedSection; selected: KeyRef[] }): ReactNode {
  const keyframes = keyframesAt(section, selected).sort((a, b) => a.at - b.at);
  const [first] = keyframes;
  const valueField = valueFieldOf(section, first.curve);
  const hasOneUnit = keyframes.every(({ curve }) => valueFieldOf(section, curve).unit === valueField.unit);
  const hasOneEasing = keyframes.every(({ easing }) => easing === first.easing);
  const isOneCurve = keyframes.every(({ curve }) => curve === first.curve);

  const moveTo = (at: unknown): Change =>
    changingCurves(section, (before) => {
      const byPlace = Number(at) - Math.min(...keyframesAt(before, selected).map((key) => key.at));
      return moveKeyframes(before, selected, { byPlace, ripples: useCurveEditor.getState().ripples });
    });
  const setTo = (value: unknown): Change =>
    changingCurves(section, (before) => setKeyframes(before, selected, { value: Number(value) }));
  return (
    <>
      <h3 className="caption">
        {keyframes.length > 1
          ? counted(keyframes.length, 'keyframe')
          : `${valueField.label} keyframe ${selected[0].index + 1}`}
      </h3>
      <FieldInput
        field={{ ...PLACE_FIELDS[section.over], label: keyframes.length > 1 ? 'First at' : 'At' }}
        value={first.at}
        changeTo={moveTo}
      />
      {hasOneUnit && (
        <div className="keyframe-value">
          <FieldInput
            field={{ ...valueField, label: 'Value', hint: isOneCurve ? valueField.hint : 'Sets them all.' }}
            value={first.value}
            isMixed={keyframes.some(({ value }) => value !== first.value)}
            changeTo={setTo}
          />
        </div>
      )}
      <ChoiceInput<string>
        label={easingField.label}
        hint={easingField.hint}
        options={hasOneEasing ? easingField.options : { mixed: 'Mixed', ...easingField.options }}
        value={hasOneEasing ? first.easing : 'mixed'}
        onChange={(easing) => easeKeyframes(section, easing as EasingName)}
      />
    </>
  );
}

/** The selected keyframes, as numbers to type. */
export function KeyframePanel({ section }: { section: EditedSection }): ReactNode {
  const selected = useCurveEditor((state) => state.selected);
  return (
    <section className="keyframe-panel" aria-label="Keyframe">
      {keyframesAt(section, selected).length > 0 ? <Fields section={section} selected={selected} /> : <Tips />}
    </section>
  );
}
