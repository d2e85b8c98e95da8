// Marks that keep their size on the screen, however far away they are.
import { BufferAttribute, BufferGeometry, CanvasTexture, Color, Points, PointsMaterial, SRGBColorSpace } from 'three';

const SIDE_PX = 64;
const OUTLINE = '#14171c';

function textureOf(shape: 'ring' | 'dot'): CanvasTexture<OffscreenCanvas> {
  const canvas = new OffscreenCanvas(SIDE_PX, SIDE_PX);
  const pen = canvas.getContext('2d');
  if (pen) {
    pen.arc(SIDE_PX / 2, SIDE_PX / 2, 25, 0, 2 * Math.PI);
    Object.assign(pen, { strokeStyle: OUTLINE, fillStyle: '#fff', lineWidth: 11 });
    pen.stroke();
    Object.assign(pen, { strokeStyle: '#fff', lineWidth: 6 });
    if (shape === 'ring') pen.stroke();
    else pen.fill();
  }
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
}

export interface Mark {
  placeM: readonly number[];
  colour: string;
}

/** Drawn over everything else, with a dark edge that shows against the sky and the ground alike. */
export class Marks extends Points<BufferGeometry, PointsMaterial> {
  constructor(shape: 'ring' | 'dot', sizePx: number, marks: readonly Mark[]) {
    const triples = (values: readonly (readonly number[])[]): BufferAttribute =>
      new BufferAttribute(Float32Array.from(values.flat()), 3);
    const geometry = new BufferGeometry()
      .setAttribute('position', triples(marks.map(({ placeM }) => placeM)))
      .setAttribute('color', triples(marks.map(({ colour }) => new Color(colour).toArray())));
    const look = { map: textureOf(shape), size: sizePx, sizeAttenuation: false, vertexColors: true };
    super(
      geometry,
      new PointsMaterial({ ...look, transparent: true, depthTest: false, fog: false, toneMapped: false }),
    );
    this.frustumCulled = false;
    this.renderOrder = 90;
  }

  override dispose(): void {
    this.geometry.dispose();
    this.material.map?.dispose();
    this.material.dispose();
  }
}
