import type { Command } from 'commander';
import { TRAIN_FIELDS } from '../shared/dynamics';
import { EXPORT_FIELDS, WRITTEN_FORMATS } from '../shared/formats';
import { type ConvertFlags, convert } from './convert';
import { choiceOption, coasterOption, importOptions, numberOption, splineOption } from './options';

export function addConvertCommand(program: Command): void {
  const convertCommand = program
    .command('convert')
    .description('write a design or another program’s track in another format')
    .argument('<in>', 'a .coaster design, a spline CSV, .nl2elem, .fvd or list of points')
    .argument('<out>', `its extension picks the format: .${WRITTEN_FORMATS.toSorted().join(', .')}`)
    .option('--infer', 'add devices, bridge a straight gap and clear the ground, as analyze does')
    .action((input: string, output: string, flags: ConvertFlags) => convert(input, output, flags));
  const options = [
    coasterOption('write only this coaster (default: all, or the first with track if the format holds one)'),
    splineOption(),
    choiceOption('--out-spline <line>', 'the line to write, if not that of --spline', EXPORT_FIELDS.line),
    numberOption(
      '--heartline <m>',
      'its height above the rails (default: the design’s, or 1.1)',
      TRAIN_FIELDS.heartlineM,
    ),
    numberOption('--spacing <m>', 'between the rows of a CSV (default: 0.25)', EXPORT_FIELDS.spacingM),
    ...importOptions(),
  ];
  for (const option of options) convertCommand.addOption(option);
}
