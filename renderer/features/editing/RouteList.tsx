// The route as a list of steps, each with the setting that decides it.
import { type ReactNode, useMemo } from 'react';
import type { RideView } from '../../../shared/analysis';
import {
  changeSection,
  type Design,
  fieldsOf,
  isMovingTrack,
  type RouteSetting,
  type Section,
  sectionsOf,
  stopSettingOf,
  switchSettingOf,
} from '../../../shared/design';
import { type RouteList as Route, type RouteStep, routeListOf } from '../../../shared/report';
import { useDesign } from '../../state/document/documentStore';
import { hover, select, useSelection } from '../../state/document/selection';
import { useRide, useView } from '../../state/results/rideStore';
import { FieldInput } from '../../view/controls/FieldList';

function settingOf(section: Section, { setBy }: RouteStep): RouteSetting | null {
  if (setBy === 'stop') return stopSettingOf(section);
  if (setBy === 'switch' && section.kind === 'switch') return switchSettingOf(section);
  const field = fieldsOf(section).leavesBy;
  if (setBy !== 'carriage' || !field || !isMovingTrack(section)) return null;
  return {
    field,
    value: section.leavesBy,
    changeTo: (leavesBy) => (design) => changeSection(design, section.id, { leavesBy }),
  };
}

function Step({ step }: { step: RouteStep }): ReactNode {
  const { sectionId, text } = step;
  const section = sectionsOf(useDesign()).find(({ id }) => id === sectionId);
  const isSelected = useSelection((state) => state.ids.includes(sectionId));
  const setting = section && settingOf(section, step);
  return (
    <li
      className="route-step"
      data-is-selected={isSelected}
      onPointerEnter={() => hover(sectionId)}
      onPointerLeave={() => hover(null)}
    >
      <button type="button" aria-pressed={isSelected} onClick={() => select([sectionId])}>
        {text}
      </button>
      {setting && <FieldInput {...setting} />}
    </li>
  );
}

/** A step that has a setting keeps its key as the route changes round it, and so keeps the focus. */
function Steps({ label, steps }: { label: string; steps: RouteStep[] }): ReactNode {
  const keys = steps.map(({ sectionId, setBy }, index) => (setBy ? `${sectionId} ${setBy}` : index));
  return (
    <ol aria-label={label}>
      {steps.map((step, index) => (
        <Step key={keys[index]} step={step} />
      ))}
    </ol>
  );
}

function routeIn(view: RideView | null, ridden: Design | null): Route | null {
  if (!view?.network || !ridden) return null;
  const sections = view.sections.flatMap(({ id, startM, endM }) => {
    const section = sectionsOf(ridden).find((each) => each.id === id);
    return section ? [{ section, startM, endM }] : [];
  });
  return sections.length > 0 ? routeListOf({ bones: view.bones, network: view.network, sections }) : null;
}

export function RouteList(): ReactNode {
  const [view, ridden] = [useView(), useRide((state) => state.shownDesign)];
  const route = useMemo(() => routeIn(view, ridden), [view, ridden]);
  if (!route) return <p className="empty-state">The route is listed once its track is built.</p>;
  return (
    <div className="scrolling route-steps">
      <Steps label="Route" steps={route.steps} />
      {route.otherSteps.length > 0 && (
        <>
          <h3 className="caption">Every other train</h3>
          <Steps label="Route of every other train" steps={route.otherSteps} />
        </>
      )}
    </div>
  );
}
