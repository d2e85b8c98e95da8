/** How finely things are modelled. */
export interface Fineness {
  /** Round a rail or a column. */
  sides: number;
  /** How far a rail may stray from the true curve between two rings. */
  sagM: number;
  /** Joints, flanges, chain links and the like. */
  hasSmallParts: boolean;
}

export const FINENESS = {
  low: { sides: 4, sagM: 0.015, hasSmallParts: false },
  medium: { sides: 8, sagM: 0.004, hasSmallParts: true },
  high: { sides: 12, sagM: 0.002, hasSmallParts: true },
} satisfies Record<string, Fineness>;
