import { type Command, Option } from 'commander';
import { RESTRAINTS } from '../shared/analysis';
import { ARTICLE_KINDS } from '../shared/design';
import { CSV_DIALECTS } from '../shared/formats';
import { type AnalyzeFlags, analyze, analyzeMany } from './analyze';
import { importOptions, rideOptions } from './options';
import { outputOption } from './output/reportFiles';
import { recordingOptions } from './recordingOptions';

export function addAnalyzeCommand(program: Command): void {
  const analyzeCommand = program
    .command('analyze')
    .description('ride designs or other programs’ tracks, or read recordings, and report their forces')
    .argument('<files...>', 'a .coaster design, a spline CSV, .nl2elem, .fvd or list of points, or a recording')
    .addOption(outputOption('csv', 'write the g-force report, a row for each 1/60 s; - for standard output'))
    .addOption(new Option('--all-seats', 'put every seat in the g-force report').conflicts(['row', 'seat']))
    .addOption(new Option('--sensor <name>', 'report a pinned accelerometer').conflicts(['row', 'seat', 'allSeats']))
    .addOption(outputOption('sections', 'write the table by section as CSV'))
    .addOption(outputOption('findings', 'write the findings as CSV'))
    .addOption(
      new Option('--dialect <dialect>', 'of every CSV; semicolon has decimal commas').choices(
        Object.keys(CSV_DIALECTS),
      ),
    )
    .addOption(outputOption('html', 'write a report with plots, to read or print'))
    .option('--json', 'print the summary as JSON')
    .option('--review', 'also try empty and full trains, low and high friction, block brakes and supports')
    .option('--articles', 'also study where loose articles land, and whether they reach a rider or the station')
    .addOption(
      new Option('--article <kind>', 'what the study drops (default: as the design says)')
        .choices(Object.keys(ARTICLE_KINDS))
        .implies({ articles: true }),
    )
    .addOption(outputOption('landings', 'write the study as CSV, a row for each release').implies({ articles: true }))
    .option('--structure', 'also work out the loads on the track, its supports and their footers')
    .addOption(outputOption('footers', 'write each footer’s place and loads as CSV').implies({ structure: true }))
    .addOption(outputOption('members', 'write each member’s size and worst loads as CSV').implies({ structure: true }))
    .addOption(outputOption('bill', 'write the bill of steel, timber and footers as CSV').implies({ structure: true }))
    .addOption(outputOption('calculix', 'write the frame and its loads for CalculiX').implies({ structure: true }))
    .addOption(outputOption('wheels', 'write each bogie’s wheel loads as CSV, for each 1/60 s'))
    .option('--strict', 'exit with status 1 unless the verdict is a pass')
    .addOption(
      new Option('--restraint <kind>', 'for a recording’s limits (default: lapBar)').choices(Object.keys(RESTRAINTS)),
    )
    .addHelpText('after', '\nWith several files, put {name} in each output’s path: --html "reports/{name}.html"')
    .action(async (paths: string[], flags: AnalyzeFlags) => {
      process.exitCode = await (paths.length === 1 ? analyze(paths[0], flags) : analyzeMany(paths, flags));
    });
  for (const option of [...rideOptions(), ...importOptions(), ...recordingOptions()]) analyzeCommand.addOption(option);
}
