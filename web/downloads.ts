import type { GrowingFile } from '../shared/host';

/** A browser that asks where to save may read the bytes only once the user has answered. */
const KEEP_BYTES_MS = 10 * 60_000;

export function download(name: string, contents: Blob): void {
  const link = document.createElement('a');
  // With no type, some browsers guess one and add its extension.
  link.href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_BYTES_MS);
}

/** A video's header is written again at the end, so a piece may lie over earlier ones. Blobs join without copying. */
function overwritten(whole: Blob, bytes: Uint8Array, position: number): Blob {
  const gap = new Uint8Array(Math.max(0, position - whole.size));
  const piece = bytes as Uint8Array<ArrayBuffer>;
  return new Blob([whole.slice(0, position), gap, piece, whole.slice(position + bytes.length)]);
}

export function growingDownload(name: string): GrowingFile {
  let whole = new Blob();
  return {
    async write(bytes, position) {
      whole = overwritten(whole, bytes, position);
    },
    finish: async () => download(name, whole),
    async discard() {
      whole = new Blob();
    },
  };
}
