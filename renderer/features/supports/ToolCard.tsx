// Shown while a tool for supports is held.
import type { ReactNode } from 'react';
import { SUPPORT_STYLE_FIELDS } from '../../../shared/design';
import { Select } from '../../kit/widgets/Choice';
import { useUnits } from '../../state/units';
import { useSupportDraft } from './editing';
import { SupportMarks } from './SupportMarks';
import { putSupportToolDown, useSupportTool } from './supportTools';

const ADVICE = {
  add: 'Click the track. Shift-click adds several.',
  start: 'Click the track, the ground, a beam or a node to start a beam.',
  end: 'Click its other end. Shift swaps air and ground.',
};

export function ToolCard(): ReactNode {
  const { tool, type, start } = useSupportTool();
  const [units, refusal] = [useUnits(), useSupportDraft((state) => state.refusal)];
  return (
    <>
      <div className="overlay">
        <SupportMarks />
      </div>
      <section
        className="next-step glass row support-tool"
        aria-label={tool === 'add' ? 'Add a support' : 'Draw beams'}
      >
        {refusal ? (
          <span className="error">{units.word(refusal)}</span>
        ) : (
          ADVICE[tool === 'add' ? tool : start ? 'end' : 'start']
        )}
        {tool === 'add' && (
          <Select
            label="Type to add"
            options={SUPPORT_STYLE_FIELDS.type.options}
            value={type ?? 'auto'}
            onChange={(next) => useSupportTool.setState({ type: next === 'auto' ? undefined : next })}
          />
        )}
        <button type="button" className="button primary" onClick={putSupportToolDown}>
          Done
        </button>
      </section>
    </>
  );
}
