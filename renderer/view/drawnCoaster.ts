// A coaster as the parts of the scene are given it.
import type { Material } from 'three';
import type { RideView } from '../../shared/analysis';
import type { Look } from '../../shared/design';

export interface DrawnCoaster {
  id: string;
  view: RideView;
  look: Look;
  /** The chosen one never is. */
  isHidden: boolean;
  isChosen: boolean;
  /** When its train leaves its station, on the playhead's clock. */
  dispatchS: number;
}

export interface PaintedCoaster extends DrawnCoaster {
  material: Material;
}
