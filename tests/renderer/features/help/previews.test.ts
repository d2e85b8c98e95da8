import { expect, it } from 'vitest';
import { previewOf } from '../../../../renderer/features/help/examplePreview';
import { rideDesign } from '../../../../shared/analysis/report/report';
import { BUNDLED_NAMES, bundled } from '../../../support/park';

it('the welcome screen’s previews are of the examples as they are now', async () => {
  const previews = BUNDLED_NAMES.toSorted().map((name) => {
    const { tracks, site } = bundled(name);
    const { track, rated } = rideDesign(tracks[0], { site, operation: { trains: 1 } });
    return [name, previewOf(track.bones, rated.maxSpeedMps)];
  });
  await expect(`${JSON.stringify(Object.fromEntries(previews), null, 2)}\n`).toMatchFileSnapshot(
    '../../../../assets/previews.json',
  );
});
