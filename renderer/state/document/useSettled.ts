import { useRef } from 'react';
import { useIsDragging } from './documentStore';

/** Follows the value, but keeps its last one for as long as `isHeld` is true. */
export function useHeld<Value>(value: Value, isHeld: boolean): Value {
  const held = useRef(value);
  if (!isHeld) held.current = value;
  return held.current;
}

/** The value as it was before the present drag, if there is one. For what can wait until the drag ends. */
export const useSettled = <Value>(value: Value): Value => useHeld(value, useIsDragging());
