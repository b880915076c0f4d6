import { Command, Option } from 'commander';
import { wholeNumber } from '../options.ts';
import { givenFlags, withRunningOptions, withVerdictOptions } from '../studies/options.ts';
import { withCaptureOptions } from '../tvla/captureOptions.ts';
import type { TvlaOptions } from '../tvla/options.ts';
import { tvla } from '../tvla/run.ts';
import { withSelectionOptions } from '../tvla/selection.ts';

export function tvlaCommand(): Command {
  const command = new Command('tvla')
    .description('test power traces for leakage, fixed against random')
    .argument('[FILE_OR_FOLDER...]', 'traces, or partial results to merge')
    .option('--order <N>', 'test every order up to this one (default: 1)', wholeNumber(1, 3));
  withSelectionOptions(withCaptureOptions(command))
    .optionsGroup('Further tests:')
    .addOption(
      new Option(
        '--search',
        'look for leakage in pairs of samples, trying several kinds of preprocessing',
      ).conflicts(['pairs', 'maxLag', 'savePartial', 'part']),
    )
    .option('--pairs', 'test the centred product of each pair of samples')
    .option('--max-lag <N>', 'with --pairs: only samples this close', wholeNumber(1, 2 ** 32 - 1))
    .option('--chi2', 'compare the classes’ histograms at each sample, by Pearson’s χ² test');
  withRunningOptions(command).option(
    '--as-saved',
    'merge partial results although their classes or units may differ',
  );
  return withVerdictOptions(command).action((paths: string[], options: TvlaOptions) =>
    tvla(paths, options, givenFlags(command)),
  );
}
