import { type ReactNode, useMemo } from 'react';
import { instrumentsOf } from '../../../shared/design';
import { groundOf, NO_SCENERY, placedScenery } from '../../../shared/site';
import { designOf, useDocument } from '../../state/document/documentStore';
import { usePlayback } from '../../state/playback/playback';
import { usePreferences } from '../../state/preferences';
import { useDrawnView, useIsDraft } from '../../state/results/draftStore';
import { useScene } from '../sceneStore';
import { useCamera } from '../viewport/cameraStore';
import { Boundary, HeightCap, RidersEnvelope } from './ClearanceLimits';
import type { Quality } from './graphics/quality';
import { useQualityGovernor } from './graphics/useQuality';
import { BuriedTrack, Ghost, Outlines } from './Highlights';
import { GroundLine, PlanSheet } from './land/AxisViewSite';
import { Land } from './land/Land';
import { References } from './land/References';
import { usePictureTexture } from './land/usePictureTexture';
import { Moorings } from './Moorings';
import { Structures } from './Structures';
import type { SceneLayers } from './sceneLayer';
import { SceneryObjects } from './scenery/SceneryObjects';
import { Atmosphere } from './sky/Atmosphere';
import { daylightAt } from './sky/daylight';
import { Sunlight } from './sky/Sunlight';
import { Trains } from './train/Trains';
import { useDrawingOnDemand } from './useDrawingOnDemand';
import { useLayout } from './useLayout';
import { usePaint } from './usePaint';
import { useSharpnessControl } from './useSharpness';
import { Lakes } from './water/Lakes';
import { Spray } from './water/Spray';

/** The top, side and front views are lit the same at any time of day. */
const AXIS_VIEW_TIME_H = 14;

export function World({ quality, layers }: { quality: Quality; layers: SceneLayers }): ReactNode {
  const view = useDrawnView();
  const isDraft = useIsDraft();
  const site = useDocument((state) => designOf(state).site);
  const look = useDocument((state) => designOf(state).tracks[0].look);
  const plot = useDocument((state) => designOf(state).site.plot);
  const isRiding = usePlayback((state) => state.mode === 'ride') && view !== null;
  const isExploring = usePlayback((state) => state.mode === 'explore') && view !== null;
  const isInPark = isRiding || isExploring;
  const hasBoatCamera = useDocument((state) => instrumentsOf(designOf(state)).cameras.some(({ on }) => on === 'boat'));
  const viewName = useCamera((state) => state.viewName);
  const hasDepth = !useCamera((state) => state.isOrthographic) || isInPark;
  const isCapturing = useScene((state) => state.isCapturing);
  const showsEnvelope = useScene((state) => state.showsEnvelope);
  const isEditing = !isCapturing && !isInPark;
  const hasGrid = usePreferences((state) => state.showsGroundGrid) && isEditing;
  const isAxisView = viewName !== 'free' && !isInPark;

  const timeOfDayH = isAxisView ? AXIS_VIEW_TIME_H : site.timeOfDayH;
  const daylight = useMemo(() => daylightAt(timeOfDayH), [timeOfDayH]);
  const { terrain, plan } = site;
  const ground = groundOf(terrain);
  const scenery = useMemo(() => placedScenery(site.scenery ?? NO_SCENERY, ground), [site.scenery, ground]);
  const style = look.trackStyle;
  const { bounds, landform, grounds, parts } = useLayout({
    view,
    isDraft,
    terrain,
    style,
    quality,
    isBare: isAxisView,
  });
  const paint = usePaint(view, look, daylight, quality);
  const modelLook = { quality, material: paint.material };
  const planTexture = usePictureTexture(plan?.image, 'site plan');
  useDrawingOnDemand(view);
  useQualityGovernor();
  useSharpnessControl(quality);

  // An orthographic camera stands too far back for shadows that follow it.
  const shadowMapPx = hasDepth ? quality.shadowMapPx : 0;
  return (
    <>
      {view && hasBoatCamera && !isExploring && <Moorings view={view} ground={ground} {...modelLook} />}
      <Sunlight daylight={daylight} bounds={bounds} shadowMapPx={shadowMapPx} />
      <Atmosphere
        daylight={daylight}
        hazePercent={site.hazePercent}
        opaqueGround={isRiding ? ground : null}
        isShown={hasDepth}
      />
      <Land
        {...{ site, landform, grounds, planTexture, quality, hasGrid, daylight, scenery }}
        paintsShadows={shadowMapPx === 0}
        isShown={!isAxisView}
      />
      <Structures parts={parts} paint={paint} quality={quality} isEditing={isEditing} />
      {ground.basins.length > 0 && (!isAxisView || viewName === 'top') && (
        <Lakes basins={ground.basins} {...{ landform, daylight, quality }} />
      )}
      {view?.train.body?.kind === 'boat' && !isExploring && <Spray {...{ view, daylight, quality }} />}
      <SceneryObjects placed={scenery} />
      {view && !isExploring && <Trains view={view} style={style} {...modelLook} />}
      {isAxisView && viewName === 'top' && plan && planTexture && <PlanSheet plan={plan} texture={planTexture} />}
      {site.references && (
        <References references={site.references} viewName={isEditing ? viewName : null} bounds={bounds} />
      )}
      {isAxisView && viewName !== 'top' && <GroundLine grounds={grounds} ground={ground} />}
      {view && isEditing && <Outlines view={view} />}
      {view && isEditing && !isAxisView && <BuriedTrack view={view} ground={ground} />}
      {view && !isCapturing && showsEnvelope && <RidersEnvelope view={view} />}
      {isEditing && plot.boundaryM && <Boundary corners={plot.boundaryM} ground={ground} />}
      {isEditing && plot.heightCapM !== null && (
        <HeightCap
          track={grounds.track}
          ground={ground}
          capM={plot.heightCapM}
          isWhole={isAxisView && viewName !== 'top'}
        />
      )}
      {isEditing && <Ghost />}
      {view &&
        layers.map((Layer, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the list never changes
          <Layer key={index} {...{ view, ground, style, daylight, isEditing, ...modelLook }} />
        ))}
    </>
  );
}
