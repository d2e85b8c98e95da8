import type { Material } from 'three';

/** Replaces `#include <name>` in one of three's shaders. In the new text, `$&` stands for the include itself. */
export function patchShader(source: string, chunks: Record<string, string>): string {
  return Object.entries(chunks).reduce((patched, [name, text]) => {
    const include = `#include <${name}>`;
    if (!patched.includes(include)) throw new Error(`three’s shader has no ${name} chunk`);
    return patched.replace(include, text);
  }, source);
}

/** Turns a material's `#define`s on and off. It is compiled again only if one of them changed. */
export function setDefines(material: Material, wanted: Record<string, boolean>): void {
  material.defines ??= {};
  for (const [name, isOn] of Object.entries(wanted)) {
    if (isOn === name in material.defines) continue;
    if (isOn) material.defines[name] = '';
    else delete material.defines[name];
    material.needsUpdate = true;
  }
}
