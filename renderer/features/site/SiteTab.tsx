import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { changeHeightmap, changePlan, changeSite, changeTerrain } from '../../../shared/design';
import { AMBIENCE_FIELDS, HEIGHTMAP_FIELDS, HILL_FIELDS, LANDFORM_FIELDS, PLAN_FIELDS } from '../../../shared/site';
import type { Scrub } from '../../kit/input/drag';
import { Group } from '../../kit/widgets/Group';
import { Slider } from '../../kit/widgets/Slider';
import { beginGesture, type Change, edit, useDesign } from '../../state/document/documentStore';
import { useView } from '../../state/results/rideStore';
import { CommandButton } from '../../view/controls/CommandButton';
import { FeaturePanel } from '../../view/controls/FeaturePanel';
import { FieldList } from '../../view/controls/FieldList';
import { NumberInput } from '../../view/controls/NumberInput';
import { SITE_COMMANDS } from './commands';
import { KeepOutsGroup } from './KeepOutsGroup';
import { LakesGroup } from './LakesGroup';
import { PlotGroup } from './PlotGroup';
import { ReferencesGroup } from './ReferencesGroup';
import { SceneryGroup } from './SceneryGroup';
import { removeHeightmap, removePlan } from './siteActions';
import { BRUSH_FIELDS, BRUSH_LABELS, type Brush, useSiteTool } from './siteTools';
import './site.css';

const removeButton = (label: string, run: () => void): ReactNode => (
  <CommandButton command={{ label, icon: Trash2, run }} className="icon-button small" />
);

const SUN_EDIT = 'Change Time of Day';

const sunAt =
  (timeOfDayH: number): Change =>
  (design) =>
    changeSite(design, { timeOfDayH });

function beginMovingSun(): Scrub {
  const gesture = beginGesture(SUN_EDIT);
  return { update: (toH) => gesture.update(sunAt(toH)), finish: gesture.finish };
}

function SunSlider({ timeOfDayH }: { timeOfDayH: number }): ReactNode {
  const { min, max, step } = AMBIENCE_FIELDS.timeOfDayH;
  const minutes = Math.round(60 * timeOfDayH);
  const clock = `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
  return (
    <div className="sun-slider">
      <Slider
        label="Move the sun"
        {...{ min, max, step }}
        value={timeOfDayH}
        text={clock}
        onChange={(toH) => edit(SUN_EDIT, sunAt(toH), 'sun')}
        beginScrub={beginMovingSun}
      />
    </div>
  );
}

function LandGroup(): ReactNode {
  const { terrain } = useDesign().site;
  const isBuried = useView()?.summary.findings.some(({ rule }) => rule === 'underground');
  const fields = terrain.landform === 'hills' ? { ...LANDFORM_FIELDS, ...HILL_FIELDS } : LANDFORM_FIELDS;
  return (
    <Group title="Terrain">
      <FieldList
        fields={fields}
        values={terrain}
        changeTo={(key, value) => (design) => changeTerrain(design, { [key]: value })}
      />
      {isBuried && (
        <div className="goal">
          <p className="note">Some of the track is under the ground.</p>
          <CommandButton command={SITE_COMMANDS.digOut} text="Dig the track out" className="button wide" />
        </div>
      )}
    </Group>
  );
}

function BrushSetting({ name }: { name: keyof typeof BRUSH_FIELDS }): ReactNode {
  const value = useSiteTool((state) => state[name]);
  return (
    <NumberInput field={BRUSH_FIELDS[name]} value={value} onChange={(next) => useSiteTool.setState({ [name]: next })} />
  );
}

function BrushGroup(): ReactNode {
  return (
    <Group
      title="Brushes"
      action={<CommandButton command={SITE_COMMANDS.clearSculpting} className="icon-button small" />}
    >
      <div className="brushes">
        {Object.entries(BRUSH_LABELS).map(([brush, label]) => (
          <CommandButton key={brush} command={SITE_COMMANDS[brush as Brush]} text={label} />
        ))}
      </div>
      <BrushSetting name="radiusM" />
      <BrushSetting name="strengthPercent" />
    </Group>
  );
}

function HeightmapGroup(): ReactNode {
  const { heightmap } = useDesign().site.terrain;
  return (
    <Group title="Heightmap" action={heightmap && removeButton('Remove the heightmap', removeHeightmap)}>
      <p className={heightmap ? 'note picture-name' : 'note'}>
        {heightmap?.name ?? 'A grey picture, lighter where the land is higher.'}
      </p>
      {heightmap ? (
        <FieldList
          fields={HEIGHTMAP_FIELDS}
          values={heightmap}
          changeTo={(key, value) => (design) => changeHeightmap(design, { [key]: value })}
        />
      ) : (
        <CommandButton command={SITE_COMMANDS.addHeightmap} text="Choose a heightmap…" />
      )}
    </Group>
  );
}

function PlanGroup(): ReactNode {
  const { plan } = useDesign().site;
  return (
    <Group title="Site plan" action={plan && removeButton('Remove the site plan', removePlan)}>
      <p className={plan ? 'note picture-name' : 'note'}>
        {plan?.name ?? 'A map or an aerial photo to build over, to scale.'}
      </p>
      {plan ? (
        <>
          <div className="button-grid">
            <CommandButton command={SITE_COMMANDS.measurePlan} text="Set scale" />
            <CommandButton command={SITE_COMMANDS.movePlan} text="Move" />
          </div>
          <FieldList
            fields={PLAN_FIELDS}
            values={plan}
            changeTo={(key, value) => (design) => changePlan(design, { [key]: value })}
          />
        </>
      ) : (
        <CommandButton command={SITE_COMMANDS.addPlan} text="Choose a plan…" />
      )}
    </Group>
  );
}

export function SiteTab(): ReactNode {
  const { site } = useDesign();
  return (
    <>
      <Group title="Sky and trees">
        <SunSlider timeOfDayH={site.timeOfDayH} />
        <FieldList
          fields={AMBIENCE_FIELDS}
          values={site}
          changeTo={(key, value) => (design) => changeSite(design, { [key]: value })}
        />
      </Group>
      <LandGroup />
      <BrushGroup />
      <LakesGroup />
      <SceneryGroup />
      <FeaturePanel name="instrumentSettings" />
      <HeightmapGroup />
      <PlanGroup />
      <ReferencesGroup />
      <PlotGroup />
      <KeepOutsGroup />
    </>
  );
}
