/** In hexadecimal. `crypto.randomUUID` would do, but a page that came over plain http does not have it. */
export function randomId(byteCount = 16): string {
  const bytes = crypto.getRandomValues(new Uint8Array(byteCount));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
