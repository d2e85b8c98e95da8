/** The section that holds a place on the track; the first or last for places past an open end. */
export function sectionAt<Span extends { endM: number }>(sections: readonly Span[], placeM: number): Span {
  let low = 0;
  let high = sections.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sections[middle].endM > placeM) high = middle;
    else low = middle + 1;
  }
  return sections[low];
}
