// How much of the 3D view an edit rewrites.
import { test } from '@playwright/test';
import { MeshBasicMaterial } from 'three';
import { QUALITIES } from '../../renderer/view/scene/graphics/quality';
import { PartBatch } from '../../renderer/view/scene/mesh/PartBatch';
import { changeSection, sectionsOf } from '../../shared/design/edits/edits';
import { PAINT_INDEX } from '../../shared/mesh/builder/paints';
import { coasterParts } from '../../shared/mesh/track/coasterParts';
import { groundOf } from '../../shared/site/ground';
import { supportsOf } from '../../shared/structure/layout/supportsOf';
import { drawnViewOf, stored } from '../support/park';
import { report } from './figures';

test('rebuilding meshes', () => {
  const design = stored('long-horizon');
  const hill = sectionsOf(design).findLast(({ kind }) => kind === 'hill');
  const views = [design, changeSection(design, hill.id, { heightM: hill.heightM - 1 })].map(drawnViewOf);
  const { startM } = views[0].sections.find(({ id }) => id === hill.id);
  const [style, ground] = [design.tracks[0].look.trackStyle, groundOf(design.site.terrain)];
  const partsOf = (view) =>
    coasterParts(
      { view, style, ground, fineness: QUALITIES.high },
      supportsOf([{ ...view, id: '', trackStyle: style }], { ground })[0],
    );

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
});
