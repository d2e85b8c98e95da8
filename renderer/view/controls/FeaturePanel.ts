import { type Attributes, createElement, type ReactNode } from 'react';
import type { PanelProps } from '../registry/feature';
import { panelOf } from '../registry/features';

type Props<Name extends keyof PanelProps> = Attributes & { name: Name } & PanelProps[Name];

/** Shows a panel, whichever feature supplies it. */
export function FeaturePanel<Name extends keyof PanelProps>(props: Props<Name>): ReactNode {
  return createElement<PanelProps[Name]>(panelOf<Name>(props.name), props);
}
