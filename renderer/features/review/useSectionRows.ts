import type { ComponentProps } from 'react';
import { hover, useSelection } from '../../state/document/selection';

/** Props for the table row of a section, which shares its selection and hover with the other views. */
export function useSectionRows(): (row: { id: string | null }) => ComponentProps<'tr'> {
  const ids = useSelection((state) => state.ids);
  const hoveredId = useSelection((state) => state.hoveredId);
  return ({ id }) => ({
    'aria-current': id !== null && ids.includes(id),
    className: id !== null && id === hoveredId ? 'hovered' : undefined,
    onPointerEnter: () => hover(id),
    onPointerLeave: () => hover(null),
  });
}
