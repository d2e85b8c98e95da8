// Dropped articles in the 3D view, and a study's landing places.

import { Line } from '@react-three/drei';
import { useFrame, useThree } from '@react-three/fiber';
import { cumsum } from 'd3-array';
import { type ComponentRef, type ReactNode, useEffect, useMemo, useRef } from 'react';
import { type Group, PerspectiveCamera, Vector3 } from 'three';
import { betweenEntries } from '../../../shared/core';
import { UP } from '../../../shared/geometry';
import { energyColour } from '../../../shared/report';
import type { Ground } from '../../../shared/site';
import { landedIn, nameOf, POSE_STRIDE, type Study } from '../../../shared/studies';
import { useReviewPane } from '../../state/panes/reviewPaneStore';
import { isRiding, usePlayback } from '../../state/playback/playback';
import { useCurrentStudy } from '../../state/results/studyStore';
import { useDisposed } from '../../view/scene/graphics/useDisposed';
import type { SceneLayerProps } from '../../view/scene/sceneLayer';
import { ArticleModel } from './ArticleModel';
import { chosenDrop, type Drop, useAreDropsOutdated, useDrops } from './dropStore';
import { isVisibleAt, pathOf, placeOfArticle, stepsInto } from './flightPose';
import { Marks } from './Marks';
import { Splash } from './Splash';

const COLOURS = { chosen: '#ffe14d', other: '#ffffff', hit: '#ff5a3c' };
/** Behind, beside and above the article, by the way that it set off: far enough aside to miss the train. */
const CHASE = { behindM: 1.5, besideM: 3.6, aboveM: 1.2, aboveGroundM: 0.5, fieldOfViewDeg: 55 };
const NEVER_M = 1e6;

interface FlightProps {
  drop: Drop;
  ground: Ground;
  isChosen: boolean;
  /** Whether the part of the path that is still to come is drawn faintly. */
  showsPathAhead: boolean;
}

function DrawnFlight({ drop: { release, flight }, ground, isChosen, showsPathAhead }: FlightProps): ReactNode {
  const body = useRef<Group>(null);
  const trail = useRef<ComponentRef<typeof Line>>(null);
  const colour = isChosen ? COLOURS.chosen : COLOURS.other;
  const path = useMemo(() => pathOf(flight), [flight]);
  const flownM = useMemo(
    () => cumsum(path, (place, step) => (step > 0 ? place.distanceTo(path[step - 1]) : 0)),
    [path],
  );
  const ring = useDisposed(() => new Marks('ring', 34, [{ placeM: [0, 0, 0], colour }]), [colour]);
  const hits = useDisposed(
    () =>
      new Marks(
        'dot',
        10,
        flight.hits.map(({ placeM }) => ({ placeM, colour: COLOURS.hit })),
      ),
    [flight],
  );
  useFrame(() => {
    if (!body.current || !trail.current) return;
    const { timeS } = usePlayback.getState();
    body.current.visible = isVisibleAt(flight, timeS);
    placeOfArticle(flight, ground, timeS, body.current.position, body.current.quaternion);
    // The trail is one dash, as long as the way that it has come.
    trail.current.material.dashSize = betweenEntries(flownM, stepsInto(flight, timeS));
    hits.geometry.setDrawRange(0, flight.hits.filter((hit) => hit.timeS <= timeS).length);
  });
  const splash = flight.hits.find(({ struck }) => struck.kind === 'water');
  const line = { points: path, color: colour, toneMapped: false, frustumCulled: false };
  return (
    <>
      <group ref={body}>
        <ArticleModel article={release.article} />
        <primitive object={ring} />
      </group>
      <Line {...line} ref={trail} lineWidth={2.5} dashed gapSize={NEVER_M} />
      {showsPathAhead && (
        <Line
          {...line}
          lineWidth={1.5}
          dashed
          dashSize={0.35}
          gapSize={0.35}
          transparent
          opacity={0.7}
          depthTest={false}
        />
      )}
      <primitive object={hits} />
      {splash && <Splash hit={splash} />}
    </>
  );
}

const [target, heading] = [new Vector3(), new Vector3()];

/** During a ride, takes the camera over from the moment that the followed article is let go. */
function useChase(ground: Ground): void {
  useFrame(({ camera }) => {
    const drop = useDrops.getState().isFollowing && isRiding() ? chosenDrop() : undefined;
    const { timeS } = usePlayback.getState();
    if (!drop || !isVisibleAt(drop.flight, timeS) || !(camera instanceof PerspectiveCamera)) return;
    heading.fromArray(drop.flight.poses, POSE_STRIDE).sub(target.fromArray(drop.flight.poses));
    const bearingRad = Math.atan2(heading.x, heading.z);
    placeOfArticle(drop.flight, ground, timeS, target);
    heading.set(CHASE.besideM, CHASE.aboveM, -CHASE.behindM).applyAxisAngle(UP, bearingRad);
    const { x, y, z } = camera.position.addVectors(target, heading);
    const floorM = Math.max(ground.heightAt(x, z), ground.basinAt(x, z)?.lake.levelM ?? -Infinity);
    camera.position.y = Math.max(y, floorM + CHASE.aboveGroundM);
    camera.up.copy(UP);
    camera.lookAt(target);
    camera.fov = CHASE.fieldOfViewDeg;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }, -0.5);
}

function Landings({ study }: { study: Study }): ReactNode {
  const marks = useDisposed(() => {
    const landings = landedIn(study).map(({ landing }) => landing);
    const maxJ = landings.at(-1)?.energyJ ?? 0;
    return new Marks(
      'dot',
      10,
      landings.map(({ placeM, energyJ }) => ({ placeM, colour: energyColour(energyJ, maxJ) })),
    );
  }, [study]);
  return <primitive object={marks} />;
}

export function Articles({ ground, isEditing }: SceneLayerProps): ReactNode {
  const { drops, chosenIndex } = useDrops();
  const areOutdated = useAreDropsOutdated();
  const study = useCurrentStudy();
  const isReviewing = usePlayback((state) => state.mode === 'review');
  const isOnTab = useReviewPane((state) => state.tab === 'articles');
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => invalidate());
  useChase(ground);
  return (
    <>
      {(areOutdated ? [] : drops).map((drop, index) => (
        <DrawnFlight
          key={nameOf(drop.release.article, index)}
          drop={drop}
          ground={ground}
          isChosen={index === chosenIndex}
          showsPathAhead={isEditing}
        />
      ))}
      {study && isReviewing && isOnTab && <Landings study={study} />}
    </>
  );
}
