import { Command } from 'commander';
import { describe, expect, it } from 'vitest';
import { addAnalyzeCommand } from '../../cli/analyzeCommand';
import { addCompareCommand } from '../../cli/compareCommand';
import { addConvertCommand } from '../../cli/convertCommand';
import { addOpenCommand } from '../../cli/openCommand';

/** These take a path, a name or a column, which is looked for in the file. Every other value is a number or a choice. */
const TAKES_TEXT = /<(?:out|name|column|x,y,z)>/;

const program = new Command().exitOverride().configureOutput({ writeErr: () => undefined });
for (const add of [addAnalyzeCommand, addCompareCommand, addConvertCommand, addOpenCommand]) add(program);

describe.each(program.commands.map((command) => [command.name(), command]))('camelback %s', (_name, command) => {
  const numeric = command.options.filter(
    ({ required, argChoices, flags }) => required && !argChoices && !TAKES_TEXT.test(flags),
  );

  it.each(numeric.map((option) => [option.long, option]))(
    'names %s and its range for an absurd value',
    (flag, option) => {
      for (const number of ['1e308', '-1e308', '1e999', 'NaN', 'Infinity', '1000000', 'twelve']) {
        const value = flag === '--trim' ? `${number}:` : number;
        const parse = () => command.parseOptions([`${flag}=${value}`]);
        expect(parse).toThrow(`option '${option.flags}' argument '${value}' is invalid`);
        expect(parse).toThrow(/It must be .*from -?[\d.]+ to [\d.]+/);
      }
    },
  );
});
