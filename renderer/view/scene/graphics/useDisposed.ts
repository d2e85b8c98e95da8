import { type DependencyList, useEffect, useMemo } from 'react';

/** Like `useMemo`, for something that holds GPU memory: it is freed when it is replaced. */
export function useDisposed<Resource extends { dispose(): void }>(
  create: () => Resource,
  dependencies: DependencyList,
): Resource {
  // biome-ignore lint/correctness/useExhaustiveDependencies: the caller lists them, as it would for useMemo
  const resource = useMemo(create, dependencies);
  useEffect(() => () => resource.dispose(), [resource]);
  return resource;
}
