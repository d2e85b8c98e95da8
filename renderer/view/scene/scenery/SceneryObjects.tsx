import { useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useState } from 'react';
import { Matrix4, Vector3 } from 'three';
import { phraseOf } from '../../../../shared/core';
import type { PlacedObject, SceneryModel } from '../../../../shared/site';
import { notify } from '../../../kit/notices';
import type { DrawnModel } from './DrawnModel';

/** The glTF reader is loaded only for a design that has scenery. */
function useDrawnModel(glb: string | null): DrawnModel | null {
  const invalidate = useThree((state) => state.invalidate);
  const [drawn, setDrawn] = useState<DrawnModel | null>(null);
  useEffect(() => {
    let model: DrawnModel | undefined;
    let isWanted = true;
    const load = async (): Promise<void> => {
      const module = await import('./DrawnModel');
      if (!isWanted || glb === null) return;
      model = await module.DrawnModel.read(glb);
      if (!isWanted) return model.dispose();
      setDrawn(model);
      await model.loadTextures(() => invalidate());
    };
    load().catch((error) =>
      notify({ tone: 'warning', title: 'Some scenery cannot be drawn in full', lines: [phraseOf(error)] }),
    );
    return () => {
      isWanted = false;
      setDrawn(null);
      model?.dispose();
    };
  }, [glb, invalidate]);
  return drawn;
}

function Copies({ model, placed }: { model: SceneryModel; placed: PlacedObject[] }): ReactNode {
  const drawn = useDrawnModel(model.glb);
  const fromFoot = new Matrix4().makeTranslation(new Vector3(...model.footM).negate());
  return placed.map(({ matrix, scale }, index) => {
    const toWorld = matrix.clone().scale(new Vector3().setScalar(scale)).multiply(fromFoot);
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: copies of a model differ only in their matrices
      <group key={index} matrix={toWorld} matrixAutoUpdate={false}>
        {drawn?.parts.map(({ geometry, material }) => (
          <mesh key={geometry.uuid} geometry={geometry} material={material} dispose={null} castShadow receiveShadow />
        ))}
      </group>
    );
  });
}

export function SceneryObjects({ placed }: { placed: PlacedObject[] }): ReactNode {
  return [...new Set(placed.map(({ model }) => model))].map((model) => (
    <Copies key={model.id} model={model} placed={placed.filter((object) => object.model === model)} />
  ));
}
