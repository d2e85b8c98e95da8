import { type ReactNode, useMemo } from 'react';
import { instrumentsOf } from '../../../shared/design';
import { groundOf, NO_SCENERY, placedScenery } from '../../../shared/site';
import { designOf, useDocument, useIsDragging } from '../../state/document/documentStore';
import { useHeld } from '../../state/document/useSettled';
import { usePlayback } from '../../state/playback/playback';
import { usePreferences } from '../../state/preferences';
import { useDrawnView, useIsDraft } from '../../state/results/draftStore';
import { useRide } from '../../state/results/rideStore';
import { useScene } from '../sceneStore';
import { useCamera } from '../viewport/cameraStore';
import { Boundary, HeightCap, RidersEnvelope } from './ClearanceLimits';
import { QUALITIES, type Quality } from './graphics/quality';
import { useQualityGovernor } from './graphics/useQuality';
import { BuriedTrack, Ghost, Outlines } from './Highlights';
import { KeepOuts } from './KeepOuts';
import { GroundLine, PlanSheet } from './land/AxisViewSite';
import { Land } from './land/Land';
import { References } from './land/References';
import { usePictureTexture } from './land/usePictureTexture';
import { useLoadColours } from './loadColours';
import { Moorings } from './Moorings';
import { MovingTrackGhost } from './MovingTrackGhost';
import { Structures } from './Structures';
import type { SceneLayers } from './sceneLayer';
import { SceneryObjects } from './scenery/SceneryObjects';
import { Atmosphere } from './sky/Atmosphere';
import { daylightAt } from './sky/daylight';
import { Sunlight } from './sky/Sunlight';
import { drawnSharesOf } from './trackShares';
import { Trains } from './train/Trains';
import { useDrawingOnDemand } from './useDrawingOnDemand';
import { useDrawnCoasters } from './useDrawnCoasters';
import { useLayout } from './useLayout';
import { usePaints } from './usePaints';
import { useSharpnessControl } from './useSharpness';
import { Lakes } from './water/Lakes';
import { Spray } from './water/Spray';

/** The top, side and front views are lit the same at any time of day. */
const AXIS_VIEW_TIME_H = 14;

export function World({ quality, layers }: { quality: Quality; layers: SceneLayers }): ReactNode {
  const view = useDrawnView();
  const isDraft = useIsDraft();
  const site = useDocument((state) => designOf(state).site);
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
  const coasters = useDrawnCoasters(view);
  const settled = useDrawnCoasters(useHeld(view, isDraft));
  const { bounds, landform, grounds, supports, park } = useLayout({
    coasters: settled,
    terrain,
    keepOuts: plot.keepOuts,
    quality,
    isBare: isAxisView,
  });
  const laid = useMemo(
    () => settled.map(({ id, view, look }) => ({ ...view, id, trackStyle: look.trackStyle })),
    [settled],
  );
  // What a drag moves is drawn coarsely until it is let go.
  const draggedFineness = useHeld(useIsDragging(), isDraft) ? QUALITIES.low : quality;
  const loadColours = useLoadColours();
  const paints = usePaints(coasters, daylight, quality, loadColours);
  // A draft's route lies elsewhere in its table of bones, so on a network the trains keep to the track of their ride.
  const ridden = useRide((state) => (isDraft && state.view?.network ? state.view : view));
  const shown = useDrawnCoasters(ridden)
    .map((coaster, index) => ({ ...coaster, material: paints[index].material }))
    .filter(({ isHidden }) => !isHidden);
  const modelLook = { quality, material: (shown.at(0) ?? paints[0]).material };
  const planTexture = usePictureTexture(plan?.image, 'site plan');
  useDrawingOnDemand(view);
  useQualityGovernor();
  useSharpnessControl(quality);

  // An orthographic camera stands too far back for shadows that follow it.
  const shadowMapPx = hasDepth ? quality.shadowMapPx : 0;
  return (
    <>
      {view && hasBoatCamera && !isExploring && <Moorings coasters={shown} ground={ground} {...modelLook} />}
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
      {settled.map(
        (coaster, index) =>
          !coaster.isHidden && (
            <Structures
              key={coaster.id}
              plan={{
                view: coaster.view,
                style: coaster.look.trackStyle,
                ground,
                coasters: coaster.view.network && laid,
                fineness: coaster.isChosen ? draggedFineness : quality,
                beamColourOf: coaster.isChosen ? loadColours?.beamColourOf : undefined,
              }}
              supports={supports[index]}
              sharesOf={() => drawnSharesOf(shown.find(({ id }) => id === coaster.id) ?? coaster)}
              draft={coaster.isChosen ? view : null}
              park={coaster.id === shown.at(0)?.id ? park : null}
              paint={paints[index]}
              {...{ quality, isEditing }}
            />
          ),
      )}
      {ground.basins.length > 0 && (!isAxisView || viewName === 'top') && (
        <Lakes basins={ground.basins} {...{ landform, daylight, quality }} />
      )}
      {!isExploring && <Spray coasters={shown} {...{ daylight, quality }} />}
      <SceneryObjects placed={scenery} />
      {shown.length > 0 && !isExploring && <Trains coasters={shown} quality={quality} />}
      {isAxisView && viewName === 'top' && plan && planTexture && <PlanSheet plan={plan} texture={planTexture} />}
      {site.references && (
        <References references={site.references} viewName={isEditing ? viewName : null} bounds={bounds} />
      )}
      {isAxisView && viewName !== 'top' && <GroundLine grounds={grounds} ground={ground} />}
      {view && isEditing && <Outlines view={view} />}
      {view && isEditing && <MovingTrackGhost view={view} />}
      {view && isEditing && !isAxisView && <BuriedTrack view={view} ground={ground} />}
      {view && !isCapturing && showsEnvelope && <RidersEnvelope view={view} />}
      {plot.keepOuts && (
        <KeepOuts
          keepOuts={plot.keepOuts}
          ground={ground}
          isPlan={isAxisView && viewName === 'top'}
          isEditing={isEditing}
        />
      )}
      {isEditing && plot.boundaryM && <Boundary corners={plot.boundaryM} ground={ground} />}
      {isEditing && plot.heightCapM !== null && (
        <HeightCap
          tracks={grounds.tracks}
          ground={ground}
          capM={plot.heightCapM}
          isWhole={isAxisView && viewName !== 'top'}
        />
      )}
      {isEditing && <Ghost />}
      {view &&
        layers.map((Layer, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the list never changes
          <Layer key={index} coasters={shown} {...{ view, ground, daylight, isEditing, ...modelLook }} />
        ))}
    </>
  );
}
