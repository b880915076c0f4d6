import { Command, InvalidArgumentError, Option } from 'commander';
import { TARGETS } from '../../web/core/statistics/recovery/result.ts';
import type { Target } from '../../web/core/statistics/recovery/result.ts';
import type { CpaOptions } from '../cpa/run.ts';
import { givenFlags, withInputOptions, withRunningOptions } from '../studies/options.ts';
import { withClassOptions, withLayoutOptions } from '../tvla/captureOptions.ts';
import { withSelectionOptions } from '../tvla/selection.ts';

function target(name: string): Target {
  const found = TARGETS.find((candidate) => candidate === name);
  if (found) return found;
  throw new InvalidArgumentError(
    `Allowed choices are ${TARGETS.join(', ')}. There is no attack on any other cipher, nor on a mode that hides AES’s input and output; tvla and snr take the traces of any.`,
  );
}

export function cpaCommand(): Command {
  const command = new Command('cpa')
    .description('recover a ChaCha or AES key by correlation power analysis')
    .argument('[FILE_OR_FOLDER...]', 'traces, or partial results to merge')
    .optionsGroup('Attack:')
    .addOption(
      new Option('--target <NAME>', 'the cipher and its round').choices(TARGETS).argParser(target),
    )
    .option('--key <HEX>', 'a known key, which is only ranked and compared');
  withRunningOptions(
    withSelectionOptions(withLayoutOptions(withClassOptions(withInputOptions(command)))),
  );
  const result = (option: Option): Option => option.conflicts('savePartial');
  return command
    .optionsGroup('Output:')
    .option('--json', 'print JSON')
    .addOption(
      result(new Option('--curves', 'print JSON with the correlation at each sample')).implies({
        json: true,
      }),
    )
    .addOption(
      result(
        new Option('--fail-on-leak', 'status 2 if the key is recovered, 3 if that is inconclusive'),
      ),
    )
    .action(async (paths: string[], options: CpaOptions) => {
      // The readers are large, and few commands need them.
      await (await import('../cpa/run.ts')).cpa(paths, options, givenFlags(command));
    });
}
