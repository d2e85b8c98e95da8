// Where the notices can stand among a view's toolbars and cards.
import { Box2, Vector2 } from 'three';

const WIDTH_PX = { least: 240, most: 430 };
const GAP_PX = 8;

/**
 * The clear columns of a view, each as tall as it can be. They start at its top or under a panel, and lie in its middle
 * or against a side or a panel. The highest come first, then the widest, then the most central.
 */
export function columnsIn(view: Box2, panels: readonly Box2[]): Box2[] {
  const inner = view.clone().expandByScalar(-GAP_PX);
  const taken = panels.map((panel) => panel.clone().expandByScalar(GAP_PX));
  const middleX = (inner.min.x + inner.max.x) / 2;
  const columns: Box2[] = [];
  for (const top of [inner.min.y, ...taken.map(({ max }) => max.y)]) {
    for (const from of [inner.min.x, ...taken.map(({ max }) => max.x)]) {
      for (const to of [inner.max.x, ...taken.map(({ min }) => min.x)]) {
        const width = Math.min(to - from, WIDTH_PX.most);
        if (width < WIDTH_PX.least) continue;
        const left = Math.min(Math.max(middleX - width / 2, from), to - width);
        const inTheWay = taken.filter(({ min, max }) => max.y > top && max.x > left && min.x < left + width);
        const bottom = Math.min(inner.max.y, ...inTheWay.map(({ min }) => min.y));
        if (bottom > top) columns.push(new Box2(new Vector2(left, top), new Vector2(left + width, bottom)));
      }
    }
  }
  const widthOf = ({ min, max }: Box2): number => Math.round(max.x - min.x);
  const offCentre = ({ min, max }: Box2): number => Math.abs((min.x + max.x) / 2 - middleX);
  return columns.sort((a, b) => a.min.y - b.min.y || widthOf(b) - widthOf(a) || offCentre(a) - offCentre(b));
}

/** The first that holds all of the notices, or else the largest, in which they scroll. */
export function columnFor(columns: readonly Box2[], heightAtPx: (widthPx: number) => number): Box2 | undefined {
  const areaOf = ({ min, max }: Box2): number => (max.x - min.x) * (max.y - min.y);
  return (
    columns.find(({ min, max }) => heightAtPx(max.x - min.x) <= max.y - min.y) ??
    columns.toSorted((a, b) => areaOf(b) - areaOf(a))[0]
  );
}
