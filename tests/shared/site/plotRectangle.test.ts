import { describe, expect, it } from 'vitest';
import { distanceOutside } from '../../../shared/core';
import { cornersOfPlot, plotRound, plotSizeFor, rectangleOfPlot } from '../../../shared/site/plotRectangle';

const SIZE = { widthM: 180, depthM: 90 };

/** An ellipse whose long axis points along a heading. */
function ellipse(longM, shortM, headingDeg) {
  const [sin, cos] = [Math.sin, Math.cos].map((of) => of((headingDeg * Math.PI) / 180));
  const places = Array.from({ length: 72 }, (_, step) => {
    const [aheadM, rightM] = [longM * Math.sin(step / 11.46), -shortM * Math.cos(step / 11.46)].map((m) => m / 2);
    return [300 + aheadM * sin + rightM * cos, -40 - aheadM * cos + rightM * sin];
  });
  return { places, startHeadingDeg: 0, isClosed: true };
}

const farthestOutsideM = ({ places }, rectangle) =>
  Math.max(...places.map((place) => distanceOutside(cornersOfPlot(rectangle), ...place)));

describe('a rectangular plot', () => {
  it('has its width from east to west', () => {
    expect(cornersOfPlot({ ...SIZE, xM: 10, zM: 5, headingDeg: 0 }).flat()).toEqual([
      -80, 50, -80, -40, 100, -40, 100, 50,
    ]);
  });

  it.each([0, 33.3, 90, 271])('gives back the figures that were typed, at a heading of %d°', (headingDeg) => {
    const typed = { widthM: 182.88, depthM: 91.44, xM: -1234.5, zM: 17, headingDeg };
    expect(rectangleOfPlot(cornersOfPlot(typed))).toEqual(typed);
  });

  it('is not found in a boundary of another shape', () => {
    const corners = cornersOfPlot({ ...SIZE, xM: 0, zM: 0, headingDeg: 0 });
    expect(rectangleOfPlot(corners.slice(1))).toBeNull();
    expect(rectangleOfPlot(corners.map(([xM, zM]) => [xM + zM / 10, zM]))).toBeNull();
  });

  it.each([0, 90, 35])('holds a circuit that lies at %d°, in its middle', (headingDeg) => {
    const circuit = ellipse(170, 80, headingDeg);
    const placed = plotRound(circuit, SIZE);
    expect(placed).toMatchObject({ ...SIZE, xM: 300, zM: -40 });
    expect(farthestOutsideM(circuit, placed)).toBe(0);
    expect(farthestOutsideM(circuit, plotRound(circuit, plotSizeFor(circuit)))).toBe(0);
  });

  it('is sized to hold a footer that stands far out on one side', () => {
    const circuit = ellipse(160, 70, 90);
    const footers = [[300, 15]];
    expect(farthestOutsideM({ places: footers }, plotRound(circuit, plotSizeFor(circuit, footers)))).toBe(0);
  });

  it('runs along a lone station, which has room behind it, more ahead, and most to its right', () => {
    const northward = { places: [0, -20].map((zM) => [0, zM]), startHeadingDeg: 0, isClosed: false };
    const corners = cornersOfPlot(plotRound(northward, SIZE));
    const [eastsM, southsM] = [0, 1].map((axis) => corners.map((corner) => corner[axis]).sort((a, b) => a - b));
    expect([eastsM[0], eastsM[3], southsM[0], southsM[3]]).toEqual([-10, 80, -108, 72]);
  });
});
