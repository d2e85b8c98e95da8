// What an edit costs the 3D view, drawing aside.
import { test } from '@playwright/test';
import { MeshBasicMaterial } from 'three';
import { Bench } from 'tinybench';
import { QUALITIES } from '../../renderer/view/scene/graphics/quality';
import { PartBatch } from '../../renderer/view/scene/mesh/PartBatch';
import { changeSection, sectionsOf } from '../../shared/design/edits/edits';
import { PAINT_INDEX } from '../../shared/mesh/builder/paints';
import { coasterParts, supportsOf } from '../../shared/mesh/track/coasterParts';
import { groundOf } from '../../shared/site/ground';
import { bundled, drawnViewOf } from '../support/park';
import { report } from './figures';

test('rebuilding meshes', async () => {
  const design = bundled('long-horizon');
  const hill = sectionsOf(design).findLast(({ kind }) => kind === 'hill');
  const views = [design, changeSection(design, hill.id, { heightM: hill.heightM - 1 })].map(drawnViewOf);
  const { startM } = views[0].sections.find(({ id }) => id === hill.id);
  const [style, ground] = [design.tracks[0].look.trackStyle, groundOf(design.site.terrain)];
  const partsOf = (view, fineness = QUALITIES.high) =>
    coasterParts({ view, style, ground, fineness }, supportsOf(view, style, ground));

  const batch = new PartBatch(new MeshBasicMaterial());
  batch.update(partsOf(views[0]));
  const { position, paint } = batch.mesh.geometry.attributes;
  position.clearUpdateRanges();
  batch.update(partsOf(views[1]));
  const isEarlierTrack = (vertex) => paint.getX(vertex) <= PAINT_INDEX.standIn && paint.getY(vertex) < startM - 0.01;
  const rewritten = position.updateRanges.flatMap(({ start, count }) =>
    Array.from({ length: count / 3 }, (_, index) => start / 3 + index),
  );
  report(
    `Vertices of earlier sections rewritten by an edit at ${Math.round(startM)} m`,
    rewritten.filter(isEarlierTrack).length,
    '',
    { atMost: 0 },
  );

  let edits = 0;
  const bench = new Bench({ time: 2000 })
    .add('Laying out the supports', () => supportsOf(views[0], style, ground))
    .add('Supports and meshes after that edit, High', () => batch.update(partsOf(views[edits++ % 2])))
    .add('The same on Low, as when a drag rests', () => batch.update(partsOf(views[edits++ % 2], QUALITIES.low)))
    .add('Supports and meshes from nothing, High', () =>
      new PartBatch(new MeshBasicMaterial()).update(partsOf(views[0])),
    );
  for (const { name, result } of await bench.run()) report(`${name} (median)`, result.latency.p50, 'ms');
});
