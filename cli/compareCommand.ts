import { type Command, Option } from 'commander';
import { CSV_DIALECTS } from '../shared/formats';
import { type CompareFlags, compare } from './compare';
import { importOptions, rideOptions } from './options';
import { outputOption } from './output/reportFiles';
import { recordingOptions } from './recordingOptions';

export function addCompareCommand(program: Command): void {
  const command = program
    .command('compare')
    .description('lay a recording over a design, and find the friction and drag that explain it best')
    .argument('<design>', 'a .coaster design, or another program’s track')
    .argument('<recording>', 'an accelerometer recording of the ride')
    .option('--json', 'print the comparison as JSON')
    .addOption(outputOption('csv', 'write both sets of forces and their difference; - for standard output'))
    .addOption(
      new Option('--dialect <dialect>', 'of the CSV; semicolon has decimal commas').choices(Object.keys(CSV_DIALECTS)),
    )
    .option('--no-fit', 'only compare')
    .action((design: string, recording: string, flags: CompareFlags) => compare(design, recording, flags));
  for (const option of [...rideOptions(), ...importOptions(), ...recordingOptions()]) command.addOption(option);
}
