import type { ReactNode } from 'react';
import type { CurvesView } from '../../../shared/analysis';
import { quoted } from '../../../shared/core';
import type { Section, TrackDesign } from '../../../shared/design';
import {
  isHeldByPin,
  isShapedForOtherTrain,
  labelOf,
  lineTo,
  pinAfter,
  slackSectionsBefore,
} from '../../../shared/design';
import { Hint } from '../../kit/widgets/Hint';
import { useDesign } from '../../state/document/documentStore';
import { reshapeForTrain } from '../../state/editing/assists';
import { offCurvesText } from '../../state/panes/curveStore';
import { useRide } from '../../state/results/rideStore';

interface Cause {
  text: string;
  isFixedByReshaping: boolean;
}

function causeOf(design: TrackDesign, section: Section): Cause {
  const index = design.sections.findIndex(({ id }) => id === section.id);
  const upToHere = [...lineTo(design.sections, index).map((at) => design.sections[at]), section];
  const pinned = upToHere.findLast(({ pin }) => pin);
  const nextPin = pinAfter(design.sections, index);
  const giving = design.sections[nextPin] ? slackSectionsBefore(design.sections, nextPin) : [];
  const slack = upToHere.findLast((each) => each.isSlack || giving.includes(each));
  const isSlackSincePin = slack && (!pinned || upToHere.indexOf(slack) >= upToHere.indexOf(pinned));
  if (isShapedForOtherTrain(design)) return { text: 'It was shaped for another train.', isFixedByReshaping: true };
  if (isSlackSincePin) {
    const subject = slack.id === section.id ? 'It' : `${quoted(labelOf(design.sections, slack))}, before it,`;
    return { text: `${subject} is bent to meet a pin.`, isFixedByReshaping: false };
  }
  // A pin just after a junction is kept up to date.
  if (pinned && isHeldByPin(design.sections, design.sections.indexOf(pinned))) {
    return {
      text: `It is shaped for the speed that was saved when ${quoted(labelOf(design.sections, pinned))} was pinned.`,
      isFixedByReshaping: true,
    };
  }
  return {
    text: 'The curves change faster than this row’s car can follow. Give the change more time.',
    isFixedByReshaping: false,
  };
}

export function ReshapeButton(): ReactNode {
  return (
    <Hint text="Every force section follows its curves again. That moves the track, from each pin on." side="left">
      <button type="button" className="button wide" onClick={reshapeForTrain}>
        Reshape it for this train
      </button>
    </Hint>
  );
}

/** Says why a row does not feel what its curves ask for. */
export function OffCurvesNote({ section, built }: { section: Section; built: CurvesView }): ReactNode {
  const [design] = useDesign().tracks;
  const isAtFault = useRide(({ problem }) => problem?.sectionId === section.id);
  const warning = offCurvesText(built);
  if (isAtFault || !warning) return null;
  const { text, isFixedByReshaping } = causeOf(design, section);
  return (
    <div className="goal" role="status">
      <p className="note">
        <strong className="warning">{warning}.</strong> {text}
      </p>
      {isFixedByReshaping && <ReshapeButton />}
    </div>
  );
}
