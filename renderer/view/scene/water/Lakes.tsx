import { useFrame } from '@react-three/fiber';
import { type ReactNode, useLayoutEffect } from 'react';
import type { DataTexture } from 'three';
import type { Basin } from '../../../../shared/site';
import { sceneTimeS } from '../../sceneClock';
import type { Quality } from '../graphics/quality';
import { useDisposed } from '../graphics/useDisposed';
import type { Landform } from '../land/Landform';
import type { Daylight } from '../sky/daylight';
import { surfaceGeometry } from './surfaceGeometry';
import { rippleTexture, WaterMaterial } from './waterMaterial';

const MAX_CELLS = { plain: 3000, glossy: 40_000 };
/** A render order: before spray and editing marks, which are also transparent. */
const FIRST_OF_THE_CLEAR = -1;

interface Props {
  landform: Landform;
  daylight: Daylight;
  quality: Quality;
}

function Surface({
  basin,
  ripples,
  landform,
  daylight,
  quality,
}: Props & { basin: Basin; ripples: DataTexture }): ReactNode {
  const maxCells = quality.isGlossy ? MAX_CELLS.glossy : MAX_CELLS.plain;
  const geometry = useDisposed(
    () => surfaceGeometry(basin, (xM, zM) => landform.heightAt(xM, zM), maxCells),
    [basin, landform, maxCells],
  );
  const material = useDisposed(() => new WaterMaterial(ripples), [ripples]);
  useLayoutEffect(() => material.showDaylight(daylight), [material, daylight]);
  useFrame(() => material.showWaves(basin.waves, sceneTimeS()));
  const { xM, levelM, zM } = basin.lake;
  return <mesh geometry={geometry} material={material} position={[xM, levelM, zM]} renderOrder={FIRST_OF_THE_CLEAR} />;
}

export function Lakes({ basins, ...rest }: Props & { basins: readonly Basin[] }): ReactNode {
  const ripples = useDisposed(rippleTexture, []);
  // biome-ignore lint/suspicious/noArrayIndexKey: a lake has no identity but its place in the list
  return basins.map((basin, index) => <Surface key={index} basin={basin} ripples={ripples} {...rest} />);
}
