import { Command, InvalidArgumentError, Option } from 'commander';
import { GROUPINGS } from '../../web/core/statistics/by-value/question.ts';
import type { Place } from '../../web/core/statistics/by-value/question.ts';
import { wholeNumber } from '../options.ts';
import type { SnrOptions } from '../snr/question.ts';
import {
  byteRange,
  givenFlags,
  withInputOptions,
  withVerdictOptions,
  withRunningOptions,
} from '../studies/options.ts';
import { withClassOptions, withLayoutOptions } from '../tvla/captureOptions.ts';
import { withSelectionOptions } from '../tvla/selection.ts';

const offset = wholeNumber(0, 4095);

function place(text: string): Place {
  const [, round = 0, quarter = 0, step = 0] =
    /^\s*(\d+)[:.](\d+)[:.](\d+)\s*$/.exec(text)?.map(Number) ?? [];
  if (Math.min(round, quarter, step) >= 1 && round <= 20 && quarter <= 4 && step <= 12)
    return { round, quarter, step };
  throw new InvalidArgumentError(
    'It needs a round from 1 to 20, a quarter round from 1 to 4 and a step from 1 to 12, such as 1:2:4.',
  );
}

export function snrCommand(): Command {
  const command = new Command('snr')
    .description('find which value leaks, and where, by its SNR or a specific t-test')
    .argument('[FILE_OR_FOLDER...]', 'traces, or partial results to merge')
    .optionsGroup('Test:')
    .option(
      '--bytes <START:END>',
      'these bytes of the inputs, or of the word (default: all)',
      byteRange,
    )
    .addOption(
      new Option(
        '--by <GROUPS>',
        'how the traces are grouped; value, byte-weight and weight give an SNR, and the others a t-test (default: value, or weight for a word)',
      ).choices(GROUPINGS),
    )
    .addOption(
      new Option('--bit <N>', 'a t-test of this bit of the bytes alone')
        .argParser(offset)
        .conflicts('equals'),
    )
    .option('--equals <HEX>', 'a t-test of this value against the rest')
    .optionsGroup('An intermediate value of ChaCha20:')
    .option(
      '--intermediate <ROUND:QUARTER:STEP>',
      'test the word that this operation writes',
      place,
    )
    .option('--distance', 'take the bits in which it differs from the word that it overwrites')
    .option('--key <HEX>', 'the key, if the inputs do not hold it')
    .option(
      '--counter <N>',
      'the counter, if it is the same in every trace',
      wholeNumber(0, 2 ** 32 - 1),
    )
    .option('--nonce <HEX>', 'the nonce, if it is the same in every trace');
  for (const name of ['key', 'counter', 'nonce'])
    command.addOption(
      new Option(`--${name}-at <BYTE>`, `where the ${name} starts in the inputs`)
        .argParser(offset)
        .conflicts(name),
    );
  withRunningOptions(
    withSelectionOptions(withLayoutOptions(withClassOptions(withInputOptions(command)))),
  );
  return withVerdictOptions(command).action(async (paths: string[], options: SnrOptions) => {
    // The readers are large, and few commands need them.
    await (await import('../snr/run.ts')).snr(paths, options, givenFlags(command));
  });
}
