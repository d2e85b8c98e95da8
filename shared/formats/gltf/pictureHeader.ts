// What a picture's first bytes say, so that one too large is never decoded.

const PNG = { mark: 0x89504e47, width: 16, height: 20 };
const JPEG = { mark: 0xffd8, firstFrame: 0xffc0, lastFrame: 0xffc2, height: 5, width: 7 };

/** Null for what is neither PNG nor JPEG. */
export function pictureHeaderOf(bytes: Uint8Array): { mimeType: string; pixels: number } | null {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes.length < PNG.height + 4) return null;
  if (view.getUint32(0) === PNG.mark) {
    return { mimeType: 'image/png', pixels: view.getUint32(PNG.width) * view.getUint32(PNG.height) };
  }
  if (view.getUint16(0) !== JPEG.mark) return null;
  // Each segment is a marker and its length.
  for (let at = 2; at + JPEG.width + 2 <= bytes.length; at += 2 + view.getUint16(at + 2)) {
    const marker = view.getUint16(at);
    if (marker < JPEG.firstFrame || marker > JPEG.lastFrame) continue;
    return { mimeType: 'image/jpeg', pixels: view.getUint16(at + JPEG.height) * view.getUint16(at + JPEG.width) };
  }
  return null;
}
