import { Command, InvalidArgumentError, Option } from 'commander';
import { wholeNumber } from '../options.ts';
import { withCaptureOptions } from '../tvla/captureOptions.ts';
import type { Part, TvlaOptions } from '../tvla/options.ts';
import { withSelectionOptions } from '../tvla/selection.ts';

function part(text: string): Part {
  const [, number = 0, count = 0] = /^\s*(\d+)\/(\d+)\s*$/.exec(text)?.map(Number) ?? [];
  if (number >= 1 && number <= count) return { number, count };
  throw new InvalidArgumentError('It needs I/N, with I from 1 to N, such as 3/8.');
}

export function tvlaCommand(): Command {
  const command = new Command('tvla')
    .description('test power traces for leakage, fixed against random')
    .argument('[FILE_OR_FOLDER...]', 'traces, or partial results to merge')
    .option('--order <N>', 'test every order up to this one (default: 1)', wholeNumber(1, 3));
  return withSelectionOptions(withCaptureOptions(command))
    .optionsGroup('Further tests:')
    .addOption(
      new Option(
        '--search',
        'look for leakage in pairs of samples, trying several kinds of preprocessing',
      ).conflicts(['pairs', 'maxLag', 'savePartial', 'part']),
    )
    .option('--pairs', 'test the centred product of each pair of samples')
    .option('--max-lag <N>', 'with --pairs: only samples this close', wholeNumber(1, 2 ** 32 - 1))
    .option('--chi2', 'compare the classes’ histograms at each sample, by Pearson’s χ² test')
    .optionsGroup('Running:')
    .option('--jobs <N>', 'threads (default: up to 8, by size)', wholeNumber(1, 256))
    .option('--part <I/N>', 'read only the I-th of N equal shares of the traces', part)
    .option('--save-partial <FILE>', 'save the sums, to be merged later')
    .option('--as-saved', 'merge partial results although their classes or units may differ')
    .optionsGroup('Output:')
    .option('--json', 'print JSON')
    .addOption(
      new Option('--no-curves', 'print JSON without a value for each sample')
        .implies({ json: true })
        .conflicts('savePartial'),
    )
    .addOption(
      new Option(
        '--fail-on-leak',
        'status 2 if leakage is detected, 3 if a test is inconclusive or undefined',
      ).conflicts('savePartial'),
    )
    .action(async (paths: string[], options: TvlaOptions) => {
      const flags = command.options
        .filter((option) => command.getOptionValueSource(option.attributeName()) === 'cli')
        // Of --transpose and --no-transpose, the one that was given.
        .filter(
          (option) => option.negate === (command.getOptionValue(option.attributeName()) === false),
        )
        .map((option) => `--${option.name()}`);
      // The readers are large, and no other command needs them.
      await (await import('../tvla/run.ts')).tvla(paths, options, flags);
    });
}
