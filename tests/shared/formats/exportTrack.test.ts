import { validateBytes } from 'gltf-validator';
import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { changeSettings } from '../../../shared/design/edits/edits';
import { exportTrack } from '../../../shared/formats/exportTrack';
import { UP } from '../../../shared/geometry/frame';
import { designOf, frameOf, oval, ride, section, station, straight, trackOf } from '../../support/designs';
import { expectNear } from '../../support/measure';
import { opened } from '../../support/trackFiles';

describe.each(['csv', 'nl2elem'])('a track exported as %s', (format) => {
  const sections = [straight(10), section('loop'), section('zeroGRoll'), straight(10)];
  const design = { ...designOf(sections, { start: { yM: 0 } }), name: 'A <b> & c' };
  const track = trackOf(design);

  it.each(['rails', 'heartline'])('comes back the same from the %s', async (line) => {
    const { contents } = await exportTrack(design, format, { line });
    const back = trackOf(opened(contents, { line, infersNothing: true }).design);
    // An element starts at the origin.
    const shift = new Vector3(0, format === 'nl2elem' && line === 'heartline' ? 1.1 : 0, 0);
    expectNear(back.bones.lengthM, track.bones.lengthM, 0.01);
    for (let atM = 0; atM < track.bones.lengthM; atM += 7) {
      const [want, got] = [frameOf(track, atM), frameOf(back, atM)];
      expect(got.position.add(shift).distanceTo(want.position)).toBeLessThan(0.02);
      expect(got.axis(UP).angleTo(want.axis(UP))).toBeLessThan(0.003);
    }
  });

  it('can be just some sections', async () => {
    const { section: loop, startM, endM } = track.sections[1];
    const { contents } = await exportTrack(design, format, { sectionIds: [loop.id] });
    expectNear(trackOf(opened(contents, { infersNothing: true }).design).bones.lengthM, endM - startM, 0.3);
    await expect(exportTrack(design, format, { sectionIds: ['gone'] })).rejects.toThrow(/none of the selected track/);
  });

  it('is still a circuit', async () => {
    const { contents } = await exportTrack(designOf(oval([station()])), format);
    expect(trackOf(opened(contents, { infersNothing: true }).design).bones.isClosed).toBe(true);
  });
});

describe('a coaster exported as glTF', () => {
  it.each([
    ['box', 1.1],
    ['wooden', -1.1],
  ])('is valid in %s track, and its cars follow the ride', async (trackStyle, heartlineM) => {
    const plain = designOf([station(), section('curve', { turnDeg: 200, exitPitchDeg: -10 })], {
      train: { cars: 2, heartlineM },
      start: { yM: 12 },
    });
    const design = changeSettings(plain, 'look', { trackStyle });
    const { contents } = await exportTrack(design, 'glb');
    expect((await validateBytes(contents)).issues.messages).toEqual([]);

    const json = JSON.parse(Buffer.from(contents.subarray(20, 20 + Buffer.from(contents).readUInt32LE(12))).toString());
    expect(json.nodes.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['Track', 'Supports', 'Station', 'Ride camera']),
    );
    const [{ channels, samplers }] = json.animations;
    const { sampler } = channels.find(
      ({ target }) => json.nodes[target.node].name === 'Train 1 car 2' && target.path === 'translation',
    );
    const binaryAt = 28 + Buffer.from(contents).readUInt32LE(12);
    const [timesS, places] = [samplers[sampler].input, samplers[sampler].output].map((index) => {
      const { bufferView, byteOffset = 0, count, type } = json.accessors[index];
      const from = binaryAt + (json.bufferViews[bufferView].byteOffset ?? 0) + byteOffset;
      return new Float32Array(contents.buffer, contents.byteOffset + from, count * (type === 'VEC3' ? 3 : 1));
    });
    const { trace } = ride(design, { row: 2 });
    const key = timesS.length - 5;
    const step = Math.round(60 * timesS[key]);
    expect(
      new Vector3().fromArray(places, 3 * key).distanceTo(new Vector3(trace.xM[step], trace.yM[step], trace.zM[step])),
    ).toBeLessThan(1e-3);
  });
});
