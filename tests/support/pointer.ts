// A pointer over a view, for testing gestures with no page. It needs `stubBareWindow`.
import { OrthographicCamera } from 'three';
import { announceFrame } from '../../renderer/view/viewport/screen';

const [WIDTH_PX, HEIGHT_PX] = [800, 600];

/** Looks straight down on the origin, with east to the right and south down the screen, at 4 pixels to a metre. */
export function lookFromAbove() {
  const camera = new OrthographicCamera(-WIDTH_PX / 8, WIDTH_PX / 8, HEIGHT_PX / 8, -HEIGHT_PX / 8, 1, 1000);
  camera.position.set(0, 500, 0);
  camera.up.set(0, 0, -1);
  camera.lookAt(0, 0, 0);
  announceFrame(camera, WIDTH_PX, HEIGHT_PX);
}

/** The pixel over a place on the ground, in that view. */
export const pixelOver = (xM, zM) => [WIDTH_PX / 2 + 4 * xM, HEIGHT_PX / 2 + 4 * zM];

const NO_KEYS = { shiftKey: false, ctrlKey: false, metaKey: false, altKey: false };

/** Gives `onPress` a press on a view of 800 × 600 pixels, and returns the pointer, which is still down. */
export function press(onPress, [clientX, clientY], held = {}) {
  const view = Object.assign(new EventTarget(), {
    dataset: {},
    getBoundingClientRect: () => ({ left: 0, top: 0, width: WIDTH_PX, bottom: HEIGHT_PX }),
    setPointerCapture: () => undefined,
  });
  const send = (type, details) => {
    for (const target of [window, view]) target.dispatchEvent(Object.assign(new Event(type), NO_KEYS, details));
  };
  const pointer = {
    /** Whether the press was kept from the camera, or from whatever else lies beneath. */
    isTaken: false,
    /** From where the button went down. */
    moveBy(rightPx, downPx, keys = {}) {
      send('pointermove', { clientX: clientX + rightPx, clientY: clientY + downPx, ...keys });
      return pointer;
    },
    release() {
      send('pointerup');
      send('lostpointercapture');
      return pointer;
    },
  };
  onPress({
    ...NO_KEYS,
    button: 0,
    clientX,
    clientY,
    currentTarget: view,
    ...held,
    preventDefault: () => undefined,
    stopPropagation: () => Object.assign(pointer, { isTaken: true }),
  });
  return pointer;
}
