// `npm run previews` writes what the welcome screen shows of each example into assets/previews.json.
// To ride them all as the app starts would hold up the first edit for seconds.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { overviewDirection, viewAxes } from '../renderer/view/viewport/framing';
import { type Report, rideDesign } from '../shared/analysis';
import { evenSteps, extremesOf, roundTo } from '../shared/core';
import { readDesign } from '../shared/formats';
import { Frame, frameAt, railLengthOf, segmentsOf } from '../shared/geometry';

const EXAMPLES = 'assets/coasters';
const SAMPLES = 240;
const SAMPLES_PER_SUPPORT = 3;

/** The outline is from the overview's angle, as SVG. The figures are the first coaster's. */
function previewOf(reports: Report[]) {
  const linesOf = ({ track: { bones } }: Report) =>
    segmentsOf(bones).map(({ startM, endM }) =>
      evenSteps(endM - startM, Math.ceil((SAMPLES * (endM - startM)) / bones.lengthM)).map(
        (intoM) => frameAt(bones, startM + intoM, new Frame()).position,
      ),
    );
  const lines = reports.flatMap(linesOf);
  const { right, up } = viewAxes(overviewDirection(lines.flat()));
  const flatLines = lines.map((points) =>
    points.map((point) => ({
      x: roundTo(point.dot(right), 1),
      y: roundTo(-point.dot(up), 1),
      groundY: roundTo(-point.dot(up) + point.y * up.y, 1),
    })),
  );
  const flat = flatLines.flat();
  const across = extremesOf(flat.map(({ x }) => x));
  const down = extremesOf(flat.flatMap(({ y, groundY }) => [y, groundY]));
  const supports = flat.filter((_, index) => index % SAMPLES_PER_SUPPORT === 0);
  const ownLines = segmentsOf(reports[0].track.bones).length;
  const paths = flatLines.map((line) => `M${line.map(({ x, y }) => `${x},${y}`).join('L')}`);
  return {
    lengthM: roundTo(railLengthOf(reports[0].track.bones), 1),
    maxSpeedMps: roundTo(reports[0].rated.maxSpeedMps, 2),
    viewBox: [across.min, down.min, across.max - across.min, down.max - down.min].map(Math.round).join(' '),
    shadow: flatLines.map((line) => `M${line.map(({ x, groundY }) => `${x},${groundY}`).join('L')}`).join(''),
    supports: supports.map(({ x, y, groundY }) => `M${x},${y}V${groundY}`).join(''),
    track: paths.slice(0, ownLines).join(''),
    otherTracks: paths.slice(ownLines).join(''),
  };
}

const previews = readdirSync(EXAMPLES)
  .sort()
  .map((fileName) => {
    const { tracks, site } = readDesign(readFileSync(`${EXAMPLES}/${fileName}`, 'utf8'));
    const reports = tracks.map((coaster) => rideDesign(coaster, { site, operation: { trains: 1 } }));
    return [basename(fileName, '.coaster'), previewOf(reports)];
  });
writeFileSync('assets/previews.json', `${JSON.stringify(Object.fromEntries(previews), null, 2)}\n`);
