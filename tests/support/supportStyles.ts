/** The same style of supports for the sections with these indices, or for all of them. */
export function withSupportStyle(design, style, indices) {
  const [first, ...others] = design.tracks;
  const chosen = first.sections.filter((_, index) => indices?.includes(index) ?? true);
  const supports = {
    styles: chosen.map(({ id }) => ({ sectionId: id, ...style })),
    removed: [],
    painted: [],
    placed: [],
  };
  return { ...design, tracks: [{ ...first, supports }, ...others] };
}
