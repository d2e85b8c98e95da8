import { produce } from 'immer';
import { initialValues } from '../../core';
import { DISPATCH_FIELDS, type Dispatch } from '../../dynamics';
import { coasterWithId } from '../document/coasters';
import type { Design } from '../document/design';

/** With null, the coaster dispatches on its own. One that joins a group starts in the first, with no offset. */
export function changeDispatch(design: Design, id: string, changes: Partial<Dispatch> | null): Design {
  return produce(design, (draft) => {
    const operation = coasterWithId(draft, id)?.operation;
    if (!operation) return;
    if (changes === null) delete operation.dispatch;
    else if (operation.dispatch) Object.assign(operation.dispatch, changes);
    else operation.dispatch = { ...initialValues(DISPATCH_FIELDS), ...changes };
  });
}
