import { Command, InvalidArgumentError, Option } from 'commander';
import type { Range } from '../../web/traces/container.ts';
import { wholeNumber } from '../options.ts';
import type { Part, TvlaOptions } from '../tvla/options.ts';

const anyCount = wholeNumber(0, Number.MAX_SAFE_INTEGER);

function range(text: string): Range {
  const [, start, end] = /^\s*(\d*):(\d+)\s*$/.exec(text) ?? [];
  if (Number(start) < Number(end)) return { start: Number(start), end: Number(end) };
  throw new InvalidArgumentError('It needs START:END, such as 0:500. END is not included.');
}

function part(text: string): Part {
  const [, number = 0, count = 0] = /^\s*(\d+)\/(\d+)\s*$/.exec(text)?.map(Number) ?? [];
  if (number >= 1 && number <= count) return { number, count };
  throw new InvalidArgumentError('It needs I/N, with I from 1 to N, such as 3/8.');
}

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function tvlaCommand(): Command {
  const sets = ['fixed', 'random'];
  return new Command('tvla')
    .description('test power traces for leakage, fixed against random')
    .argument('[FILE_OR_FOLDER...]', 'traces, or partial results to merge')
    .option('--order <N>', 'test every order up to this one (default: 1)', wholeNumber(1, 3))
    .optionsGroup('Classes:')
    .addOption(
      new Option('--labels <FILE>', 'a label, plaintext or key for each trace').conflicts(sets),
    )
    .addOption(
      new Option(
        '--label-field <NAME>',
        'a member, dataset, variable, column or parameter',
      ).conflicts(sets),
    )
    .addOption(
      new Option('--alternate <FIRST>', 'the classes alternate, starting with this one')
        .choices(sets)
        .conflicts(['labels', 'labelField', ...sets]),
    )
    .option('--fixed <FILE...>', 'the fixed set; repeatable')
    .option('--random <FILE...>', 'the random set; repeatable')
    .option('--swap', 'exchange the two classes')
    .optionsGroup('Layout:')
    .option('--dataset <NAME>', 'which array is the traces; twice for fixed, then random', repeated)
    .option('--transpose', 'columns are traces')
    .option('--no-transpose', 'rows are traces')
    .option('--raw <DTYPE>', 'headerless binary of this type, such as int16 or >f4')
    .option('--samples <N>', 'with --raw: samples in each trace', wholeNumber(1, 2 ** 32))
    .option('--offset <N>', 'with --raw: bytes to skip', anyCount)
    .optionsGroup('Selection:')
    .option('--window <START:END>', 'test only these samples', range)
    .option('--traces <START:END>', 'use only these traces', range)
    .option(
      '--align <START:END>',
      'shift each trace to match these samples of the reference',
      range,
    )
    .option('--max-shift <N>', 'with --align: the largest shift', anyCount)
    .option('--reference <N>', 'with --align: the reference trace (default: 0)', anyCount)
    .optionsGroup('Running:')
    .option('--jobs <N>', 'threads (default: up to 8, by size)', wholeNumber(1, 256))
    .option('--part <I/N>', 'read only the I-th of N equal shares of the traces', part)
    .option('--save-partial <FILE>', 'save the sums, to be merged later')
    .option('--json', 'print JSON')
    .action(async (paths: string[], options: TvlaOptions) => {
      // The readers are large, and no other command needs them.
      await (await import('../tvla/run.ts')).tvla(paths, options);
    });
}
