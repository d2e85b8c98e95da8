// Borrows the 3D view's own canvas to draw pictures of a chosen size, so that they look just as the view does.
import type { RootState } from '@react-three/fiber';
import { type Camera, OrthographicCamera, PerspectiveCamera } from 'three';
import { InputError } from '../../../shared/core';
import { currentDesign } from '../../state/document/documentStore';
import { pause, usePlayback } from '../../state/playback/playback';
import { useRideSettings } from '../../state/playback/rideSettings';
import { useRide } from '../../state/results/rideStore';
import { currentUnits } from '../../state/units';
import { ENERGY_BARS } from '../../view/hud/energyBars';
import { MAIN_PANEL } from '../../view/hud/mainPanel';
import { paintPanel } from '../../view/hud/panel';
import { useScene } from '../../view/sceneStore';
import type { PictureSize } from './captureSettings';

/** The head-up display has its own size in a picture of this size, and scales with it. */
const HUD_LAYOUT = { width: 780, height: 720, margin: 16 };
const MAX_SUPERSAMPLED_PX = 8192;

interface Framing {
  size: PictureSize;
  hasHud: boolean;
  /** Whether to draw at twice the size where the view has no antialiasing of its own. */
  smoothsEdges: boolean;
}

export interface Film {
  picture: OffscreenCanvas;
  /** Draws the ride at a time into `picture`. */
  shoot(timeS: number): void;
}

function workingRoot(): RootState {
  const root = useScene.getState().getRoot?.();
  if (!root || root.gl.getContext().isContextLost()) throw new InputError('the 3D view stopped working');
  return root;
}

/** Keeps the height that the camera takes in, and changes the width. */
function setAspect(camera: Camera, aspect: number): void {
  if (camera instanceof PerspectiveCamera) camera.aspect = aspect;
  else if (camera instanceof OrthographicCamera) {
    camera.right = camera.top * aspect;
    camera.left = -camera.right;
  } else return;
  camera.updateProjectionMatrix();
}

function drawScene({ size, smoothsEdges }: Framing): HTMLCanvasElement {
  const { gl, camera, frameloop, setFrameloop, advance, clock } = workingRoot();
  const context = gl.getContext();
  const fitsTwice =
    2 * Math.max(size.width, size.height) <= Math.min(MAX_SUPERSAMPLED_PX, gl.capabilities.maxTextureSize);
  const scale = smoothsEdges && fitsTwice && !context.getContextAttributes()?.antialias ? 2 : 1;
  const [width, height] = [scale * size.width, scale * size.height];
  // Checked for every frame, because resizing the window puts the view's own settings back.
  if (frameloop !== 'never') setFrameloop('never');
  if (gl.domElement.width !== width || gl.domElement.height !== height) gl.setDrawingBufferSize(width, height, 1);
  if (context.drawingBufferWidth !== width || context.drawingBufferHeight !== height) {
    throw new InputError(`this machine cannot draw a picture of ${size.width} × ${size.height}. Choose a smaller size`);
  }
  gl.domElement.style.objectFit = 'contain';
  setAspect(camera, width / height);
  advance(clock.elapsedTime);
  return gl.domElement;
}

/** The top, side and front views have no sky, so the pane's colour shows through. */
function backdropOf(canvas: HTMLCanvasElement): string {
  return getComputedStyle(canvas.closest('.viewport') ?? canvas).backgroundColor;
}

function burnInHud(pen: OffscreenCanvasRenderingContext2D, timeS: number): void {
  const { view } = useRide.getState();
  if (!view) return;
  const { width, height } = pen.canvas;
  const scale = Math.min(width / HUD_LAYOUT.width, height / HUD_LAYOUT.height);
  const margin = scale * HUD_LAYOUT.margin;
  const input = { view, design: currentDesign(), units: currentUnits(), timeS };
  for (const panel of useRideSettings.getState().showsEnergy ? [MAIN_PANEL, ENERGY_BARS] : [MAIN_PANEL]) {
    const x = panel.corner === 'left' ? margin : width - margin - scale * panel.width;
    paintPanel(pen, panel, input, scale, x, height - margin - scale * panel.height);
  }
}

function restoreView({ gl, camera, size, viewport, setFrameloop, invalidate }: RootState): void {
  gl.setDrawingBufferSize(size.width, size.height, viewport.dpr);
  gl.domElement.style.objectFit = '';
  setAspect(camera, size.width / size.height);
  setFrameloop('demand');
  invalidate();
}

/** Lets the page handle input and render. Unlike a timer or a frame, it is not held up while the window is hidden. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Runs a job with the view to itself, and then puts the view and the playhead back, however it ends. */
export async function withFilm<Value>(framing: Framing, job: (film: Film) => Promise<Value>): Promise<Value> {
  const getRoot = workingRoot().get;
  const picture = new OffscreenCanvas(framing.size.width, framing.size.height);
  const pen = picture.getContext('2d');
  if (!pen) throw new InputError('there is not enough memory for a picture of that size');
  const backdrop = backdropOf(getRoot().gl.domElement);
  const shoot = (timeS: number): void => {
    usePlayback.setState({ timeS });
    pen.reset();
    pen.fillStyle = backdrop;
    pen.fillRect(0, 0, picture.width, picture.height);
    pen.drawImage(drawScene(framing), 0, 0, picture.width, picture.height);
    if (framing.hasHud) burnInHud(pen, timeS);
  };

  pause();
  const { timeS } = usePlayback.getState();
  useScene.setState({ isCapturing: true });
  try {
    // The scene takes its editing marks away in a render of its own.
    await nextTask();
    return await job({ picture, shoot });
  } finally {
    usePlayback.setState({ timeS });
    restoreView(getRoot());
    useScene.setState({ isCapturing: false });
  }
}
