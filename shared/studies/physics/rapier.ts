// Rapier is four megabytes of WebAssembly, so nothing imports it but for its types. It is loaded on first use.
import type * as RapierModule from '@dimforge/rapier3d-compat';

export type Rapier = typeof RapierModule;

let loading: Promise<Rapier> | undefined;
let loaded: Rapier | undefined;

export function loadRapier(): Promise<Rapier> {
  loading ??= import('@dimforge/rapier3d-compat').then(async (module) => {
    await module.init();
    loaded = module;
    return module;
  });
  return loading;
}

/** For code that runs once `loadRapier` has finished. */
export function rapier(): Rapier {
  if (!loaded) throw new Error('Rapier was used before it was loaded');
  return loaded;
}
