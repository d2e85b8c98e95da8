// Edits of the list of coasters.
import { produce } from 'immer';
import { coasterWithId } from '../document/coasters';
import type { Design } from '../document/design';

export function markCoaster(design: Design, id: string, mark: 'isHidden' | 'isLocked', isOn: boolean): Design {
  return produce(design, (draft) => {
    const coaster = coasterWithId(draft, id);
    if (coaster && isOn) coaster[mark] = true;
    else if (coaster) delete coaster[mark];
  });
}
