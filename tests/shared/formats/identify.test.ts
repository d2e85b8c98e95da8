import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { writeDesign } from '../../../shared/formats/coaster/coasterFile';
import { exportTrack } from '../../../shared/formats/exportTrack';
import { contentsOf } from '../../../shared/formats/files/contents';
import { kindOf } from '../../../shared/formats/identify';
import { openFile } from '../../../shared/formats/openFile';
import { readRecording } from '../../../shared/formats/openRecording';
import { designOf, section, trackOf } from '../../support/designs';
import { expectNear, maxOf } from '../../support/measure';
import { workbookOf } from '../../support/workbook';

const bytesOf = (text) => Buffer.from(text, 'latin1');
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, file]) => [path, Buffer.from(file)])));
const design = designOf([section('turn')]);
const { contents: splineCsv } = await exportTrack(design, 'csv');
const { contents: elementXml } = await exportTrack(design, 'nl2elem');
const lengthOf = (opened) => trackOf(opened.design).bones.lengthM;
const BARE = { infersNothing: true };

describe('a refusal', () => {
  // By hand: the one byte is turned left by 3 bits 24 times, which is 8 bits, and the game takes 0x1d4c1 from that.
  const tycoon = Buffer.alloc(28);
  tycoon.writeInt32LE((0x80 << 8) - 0x1d4c1, 24);
  tycoon[0] = 0x80;

  it.each([
    ['a NoLimits 2 park', bytesOf('NL2P\0\0\r\xd8\0\0\0\0INFO')],
    ['a NoLimits 2 park', zipOf({ 'read me.txt': 'Enjoy', 'Hydra/hydra.nl2park': 'NL2P\0\0' })],
    ['a NoLimits 1 track', bytesOf('NLIM\0\0\0\x10')],
    ['a KexEdit project', bytesOf('KEXD\x01\0\0\0CORE')],
    ['a KexEdit project', bytesOf('\x07\0\0\0\0\0\0\0\0\0\x80?')],
    ['a RollerCoaster Tycoon file', tycoon],
    ['a web page', bytesOf('\n<!-- saved -->\n<!DOCTYPE html>\n<html><element>')],
    ['a picture', bytesOf('\x89PNG\r\n\x1a\n\0\0\0\r')],
    ['a picture', bytesOf('\xff\xd8\xff\xe0\0\x10JFIF')],
    ['a picture', bytesOf('<?xml version="1.0"?><svg/>')],
    ['a PDF', bytesOf('%PDF-1.4\n1 0 0\n2 0 0\n3 0 0')],
    ['an Excel 97–2003 workbook', bytesOf('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0')],
    ['an OpenDocument file', zipOf({ 'content.xml': '<x/>' })],
    ['a Word or PowerPoint document', zipOf({ 'word/document.xml': '<x/>' })],
    ['the file is empty', bytesOf(' \n')],
    ['not UTF-8 text', bytesOf('ab\0\0')],
  ])('says %s (%#)', (cause, bytes) => {
    expect(() => openFile(bytes, 'file')).toThrow(cause);
    expect(() => readRecording(bytes)).toThrow(cause);
  });

  it('goes by the name of a file that is not text, and shows nothing else', () => {
    expect(() => openFile(bytesOf('ab\0\0'), 'Woodchip.TD6')).toThrow('RollerCoaster Tycoon');
  });

  it.each([
    ['a track', splineCsv],
    ['a NoLimits 2 element', elementXml],
    ['a track (a list of points)', '1,0,4,0\n2,0,4,-4\n3,0,4,-8'],
    ['a design', writeDesign(design)],
  ])('says that %s is not a recording', (noun, text) => {
    expect(() => readRecording(Buffer.from(text))).toThrow(`this is ${noun}, and not a recording`);
  });
});

it.each([
  ['turn.csv', splineCsv],
  ['turn.nl2elem', elementXml],
  ['turn.coaster', writeDesign(design)],
])('opens %s from a zip, which a save must not replace', (name, file) => {
  const opened = openFile(zipOf({ 'read me.txt': 'Enjoy', [`ride/${name}`]: file }), 'ride.zip', BARE);
  expectNear(lengthOf(opened), lengthOf({ design }), 0.1);
  expect(opened.isImported).toBe(true);
  expect(opened.assumptions[0]).toBe(`Took “${name}” from the zip.`);
});

describe('a workbook', () => {
  const points = [['My ride'], [], ['x', 'y', 'z'], ['ft', 'ft', 'ft'], ...[0, 50, 100].map((x) => [x, 10, 0])];
  const open = async (bytes) => openFile(await contentsOf(bytes), 'ride.xlsx', BARE);

  it('gives the points of whichever sheet has them', async () => {
    const bytes = workbookOf({ Notes: [['Group 4']], Empty: [], Track: points });
    for (const opened of [await open(bytes), await open(zipOf({ 'ride.xlsx': bytes }))]) {
      expectNear(lengthOf(opened), 30.48, 0.01);
      expect(opened.assumptions[0]).toBe('Took the sheet “Track”.');
    }
  });

  it('gives a recording, with times as a spreadsheet keeps them', async () => {
    const rows = Array.from({ length: 201 }, (_, step) => [
      { days: (86_395 + step / 20) / 86_400 },
      0,
      1 + 2 * Math.exp(-((step / 20 - 5) ** 2)),
      0,
    ]);
    const header = ['Time', 'Lateral', 'Vertical', 'Longitudinal'];
    const contents = await contentsOf(workbookOf({ Notes: [['Group 4']], Data: [header, ...rows] }));
    expect(kindOf(contents)).toBe('recording');
    const { timesS, forces } = readRecording(contents).whole;
    expectNear(timesS.at(-1), 10, 0.002);
    expectNear(maxOf(forces.vertical), 3, 1e-9);
  });

  const swollen = workbookOf({ Track: points });
  swollen.writeUInt32LE(150e6, swollen.indexOf('PK\x01\x02') + 24);

  it.each([
    ['line 6: y (ft) is “tall”', workbookOf({ Track: points.with(5, [50, 'tall', 0]) })],
    ['limit of 20 million cells', workbookOf({ Track: '<row r="900000"><c r="XFD900000"><v>1</v></c></row>' })],
    ['limit of 1000000 rows', workbookOf({ Track: '<row r="9000000"/>' })],
    ['limit of 100 MB', swollen],
    ['the workbook is damaged', workbookOf({ Track: '<row r="2"/><row r="1"/>' })],
    ['the workbook is empty', workbookOf({ Track: [] })],
    ['no table of points or accelerations', workbookOf({ Notes: [['Group 4']] })],
  ])('is refused with %j', (cause, bytes) => expect(open(bytes)).rejects.toThrow(cause));
});
