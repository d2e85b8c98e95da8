import { type RefObject, useEffect, useRef } from 'react';
import { type SiteTool, useSiteTool } from './siteTools';

/** For the settings that go with a tool: they scroll into view when it is picked up. */
export function useShownWithTool(...tools: SiteTool[]): RefObject<HTMLDivElement | null> {
  const isHeld = useSiteTool(({ tool }) => tool !== null && tools.includes(tool));
  const settings = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isHeld) settings.current?.scrollIntoView({ block: 'start' });
  }, [isHeld]);
  return settings;
}
