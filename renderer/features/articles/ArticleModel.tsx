// An article at its true size. Each is modelled in a unit box, and stretched to fit.
import type { ReactNode } from 'react';
import type { Vector3Tuple } from 'three';
import type { Article, ArticleKind } from '../../../shared/design';
import { dimensionsOf } from '../../../shared/studies';

type Piece = [shape: keyof typeof GEOMETRIES, colour: string, middle: Vector3Tuple, size: Vector3Tuple];

const GEOMETRIES = {
  box: <boxGeometry />,
  cylinder: <cylinderGeometry args={[0.5, 0.5, 1, 20]} />,
  ball: <sphereGeometry args={[0.5, 20, 14]} />,
  dome: <sphereGeometry args={[0.5, 20, 8, 0, 2 * Math.PI, 0, Math.PI / 2]} />,
};

const PIECES: Record<ArticleKind, Piece[]> = {
  phone: [
    ['box', '#d8dce3', [0, 0, 0], [1, 1, 1]],
    ['box', '#1f5fd0', [0, 0.5, 0], [0.9, 0.1, 0.93]],
    ['box', '#14171c', [0.25, -0.5, 0.36], [0.32, 0.3, 0.18]],
  ],
  keys: [
    ['cylinder', '#22262d', [0, 0, -0.25], [1, 1, 0.5]],
    ['box', '#d9b44a', [0.2, 0.1, 0.22], [0.25, 0.2, 0.56]],
    ['box', '#c9ced6', [-0.2, -0.1, 0.18], [0.25, 0.2, 0.56]],
  ],
  wallet: [
    ['box', '#7a4a26', [0, 0, 0], [1, 1, 1]],
    ['box', '#e8e2d0', [0.04, 0, 0.04], [0.95, 0.2, 0.95]],
  ],
  camera: [
    ['box', '#2a2e36', [0, -0.1, 0], [1, 0.8, 1]],
    ['cylinder', '#6fb4ff', [0.15, 0.35, 0.22], [0.5, 0.3, 0.36]],
  ],
  shoe: [
    ['box', '#f4f4f2', [0, -0.39, 0], [0.95, 0.22, 1]],
    ['dome', '#d93a14', [0, -0.28, 0.08], [0.95, 1.1, 0.84]],
    ['cylinder', '#d93a14', [0, 0.1, -0.3], [0.85, 0.8, 0.38]],
  ],
  cap: [
    ['dome', '#d93a14', [0, -0.48, -0.1], [0.9, 1.96, 0.8]],
    ['cylinder', '#f4f4f2', [0, -0.47, 0.18], [0.8, 0.06, 0.64]],
  ],
  bottle: [
    ['cylinder', '#a9dcf5', [0, -0.15, 0], [1, 0.7, 1]],
    ['dome', '#a9dcf5', [0, 0.2, 0], [1, 0.46, 1]],
    ['cylinder', '#1f5fd0', [0, 0.45, 0], [0.45, 0.1, 0.45]],
    ['cylinder', '#f4f4f2', [0, -0.08, 0], [1.03, 0.25, 1.03]],
  ],
  ball: [
    ['ball', '#d6ee3c', [0, 0, 0], [1, 1, 1]],
    ['cylinder', '#ffffff', [0, 0, 0], [1.01, 0.08, 1.01]],
  ],
};

export function ArticleModel({ article }: { article: Article }): ReactNode {
  return (
    <group scale={dimensionsOf(article).sizeM}>
      {PIECES[article.kind].map(([shape, colour, middle, size]) => (
        <mesh key={`${shape} ${middle}`} position={middle} scale={size}>
          {GEOMETRIES[shape]}
          <meshLambertMaterial color={colour} emissive={colour} emissiveIntensity={0.25} />
        </mesh>
      ))}
    </group>
  );
}
