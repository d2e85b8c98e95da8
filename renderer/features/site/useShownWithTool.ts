import { type RefObject, useEffect, useRef } from 'react';
import { type SiteTool, useSiteTool } from './siteTools';

/** For the settings that go with a tool: they scroll into view when it is picked up. */
export function useShownWithTool(tool: SiteTool): RefObject<HTMLDivElement | null> {
  const isHeld = useSiteTool((state) => state.tool === tool);
  const settings = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isHeld) settings.current?.scrollIntoView({ block: 'start' });
  }, [isHeld]);
  return settings;
}
