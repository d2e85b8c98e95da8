import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { convert } from '../../cli/convert';
import { readSiblings } from '../../disk/files';

const folder = mkdtempSync(join(tmpdir(), 'convert-'));
const path = (name) => join(folder, name);
const notes = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
afterAll(() => rmSync(folder, { recursive: true }));

describe('convert', () => {
  writeFileSync(path('line.csv'), '0,5,0\n0,5,-40\n0,5,-80');

  it('adds devices only when it is asked to infer', async () => {
    const devicesWith = async (flags) => {
      await convert(path('line.csv'), path('line.coaster'), flags);
      return JSON.parse(readFileSync(path('line.coaster'), 'utf8')).tracks[0].sections[0].devices;
    };
    expect(await devicesWith({})).toEqual([]);
    expect((await devicesWith({ infer: true }))[0].kind).toBe('station');
  });

  it('moves between the heartline and the rails, and says what the format leaves out', async () => {
    await convert(path('line.csv'), path('rails.CSV'), {
      spline: 'heartline',
      outSpline: 'rails',
      heartline: 1.5,
      spacing: 2,
    });
    const [, first, second] = readFileSync(path('rails.CSV'), 'utf8')
      .split('\n')
      .map((row) => row.split('\t').map(Number));
    expect([first.slice(0, 4), second.slice(0, 4)]).toEqual([
      [1, 0, 3.5, 0],
      [2, 0, 3.5, -2],
    ]);
    expect(notes).toHaveBeenLastCalledWith(expect.stringMatching(/^Not carried over: The train/));
  });

  it('refuses an unknown extension, and its own input', async () => {
    await expect(convert(path('line.csv'), path('line.obj'), {})).rejects.toThrow('must end in one of .coaster');
    await expect(convert(path('line.csv'), `${folder}/./line.csv`, {})).rejects.toThrow('would overwrite the input');
  });
});

it('reads the files that a model names only from its own folder', async () => {
  mkdirSync(path('model/textures'), { recursive: true });
  for (const name of ['model/textures/red brick.png', 'outside.bin']) writeFileSync(path(name), 'bytes');
  symlinkSync(folder, path('model/link'), 'junction');
  const uris = [
    'textures/red%20brick.png',
    '../outside.bin',
    path('outside.bin'),
    'link/outside.bin',
    'missing.bin',
    '%',
  ];
  expect([...(await readSiblings(path('model/shed.gltf'), uris)).keys()]).toEqual([uris[0]]);
});
