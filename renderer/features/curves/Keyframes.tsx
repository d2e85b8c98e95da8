import { type CSSProperties, type ReactNode, useEffect, useRef } from 'react';
import { type CurveSection, includesKey, type KeyRef, keyframesOf } from '../../../shared/design';
import { EASINGS, PLACE_FIELDS } from '../../../shared/sections';
import { holds } from '../../kit/range';
import { useDocument } from '../../state/document/documentStore';
import { activeCurveOf, selectedKeyframes, selectKeyframes, useCurveEditor } from '../../state/panes/curveStore';
import { useUnits } from '../../state/units';
import { reveal } from './curveWindow';
import { pressKeyframe } from './keyframeGestures';
import { decimalsOf, type Line } from './lines';
import type { Lane, Plot } from './plot';

interface Props {
  section: CurveSection;
  plot: Plot;
  lane: Lane;
  line: Line;
}

/** Null out of view. */
function styleAt({ plot, lane }: Props, at: number, value: number): CSSProperties | null {
  const isInView = holds(plot.places, at) && holds(lane.values, value);
  return isInView ? { left: plot.xOf(at), top: lane.yOf(value) } : null;
}

function KeyframeMark({ index, ...props }: Props & { index: number }): ReactNode {
  const { section, plot, lane, line } = props;
  const ref: KeyRef = { curve: line.name, index };
  const units = useUnits();
  const mark = useRef<HTMLDivElement>(null);
  const isSelected = useCurveEditor(({ selected }) => includesKey(selected, ref));
  const isOnly = useCurveEditor(({ selected }) => selected.length === 1) && isSelected;
  // The focus follows a selection that is stepped by keyboard, so that a screen reader says where it is.
  useEffect(() => {
    if (isOnly) mark.current?.focus({ preventScroll: true });
  }, [isOnly]);

  const { at, value, easing } = keyframesOf(section, line.name)[index];
  useEffect(() => {
    if (!isOnly || useDocument.getState().preview) return;
    reveal('places', at);
    reveal(lane.name, value);
  }, [isOnly, lane.name, at, value]);
  const placeUnit = PLACE_FIELDS[section.over].unit;
  const reading = `${units.format(value, line.unit, decimalsOf(line.unit))} at ${units.format(at, placeUnit, decimalsOf(placeUnit))}`;
  const style = styleAt(props, at, value);
  return (
    <div
      ref={mark}
      className="keyframe"
      role="option"
      tabIndex={0}
      aria-label={`${line.label} keyframe ${index + 1}: ${reading}, ${EASINGS[easing].label}`}
      aria-selected={isSelected}
      data-is-in-view={style !== null}
      data-is-near-end={plot.xOf(at) > plot.width - 140}
      style={style ?? undefined}
      onPointerDown={(press) => pressKeyframe(press, plot, lane, ref)}
      onDoubleClick={(event) => event.stopPropagation()}
      onFocus={({ target }) =>
        target.matches(':focus-visible') && !includesKey(selectedKeyframes(), ref) && selectKeyframes([ref])
      }
    >
      <span className="keyframe-label">{reading}</span>
    </div>
  );
}

/** A curve's keyframes, and the value that it starts with from the track before. */
export function Keyframes(props: Props): ReactNode {
  const { section, line } = props;
  const units = useUnits();
  const isActive = useCurveEditor(() => activeCurveOf(section) === line.name);
  if (!line.curve) return null;
  const incoming = line.curve.pointAt(0).value;
  const incomingStyle = styleAt(props, 0, incoming);
  return (
    <div className="keyframes" data-is-active={isActive} style={{ color: line.colour }}>
      {incomingStyle && (
        <div className="incoming" style={incomingStyle}>
          <span className="keyframe-label">
            {units.format(incoming, line.unit, decimalsOf(line.unit))}, from the track before
          </span>
        </div>
      )}
      <div role="listbox" aria-multiselectable aria-label={`${line.label} keyframes`}>
        {keyframesOf(section, line.name).map((_, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a keyframe keeps its index as it moves
          <KeyframeMark key={index} index={index} {...props} />
        ))}
      </div>
    </div>
  );
}
