/** The options that say which numbers are the traces, and which class each trace is in. */
import { Option } from 'commander';
import type { Command } from 'commander';
import { wholeNumber } from '../options.ts';

export interface CaptureOptions {
  labels?: string[];
  labelField?: string;
  alternate?: 'fixed' | 'random';
  fixed?: string[];
  random?: string[];
  swap?: true;
  pairBy?: 'key' | 'position';
  series?: string[];
  join?: true;
  channel?: number;
  skipIndex?: true;
  keepIndex?: true;
  dataset?: string[];
  transpose?: boolean;
  raw?: string;
  samples?: number;
  offset?: number;
  asTraces?: string[];
  asLabels?: string[];
  asFixed?: string[];
  leaveOut?: string[];
  hash?: true;
}

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function withClassOptions(command: Command): Command {
  const sets = ['fixed', 'random'];
  return command
    .optionsGroup('Classes:')
    .addOption(
      new Option(
        '--labels <FILE>',
        'a label, plaintext or key for each trace; repeat it for a series',
      )
        .argParser(repeated)
        .conflicts(sets),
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
    .option('--swap', 'exchange the two classes');
}

export function withLayoutOptions(command: Command): Command {
  return command
    .optionsGroup('Layout:')
    .option(
      '--series <NAME>',
      'which series of files is the traces; repeat it to join some',
      repeated,
    )
    .option('--join', 'join all the trace files, although their names, channels or units differ')
    .option('--dataset <NAME>', 'which array is the traces; twice for fixed, then random', repeated)
    .option('--transpose', 'columns are traces')
    .option('--no-transpose', 'rows are traces')
    .option(
      '--channel <N>',
      'each file is one trace, in this of its few rows or columns, from 1',
      wholeNumber(1, 64),
    )
    .option(
      '--skip-index',
      'leave out an outer row or column that may be an index, a time or the labels',
    )
    .addOption(
      new Option('--keep-index', 'test such a row or column as samples').conflicts('skipIndex'),
    )
    .option('--raw <DTYPE>', 'headerless binary of this type, such as int16 or >f4')
    .option('--samples <N>', 'with --raw: samples in each trace', wholeNumber(1, 2 ** 32))
    .option('--offset <N>', 'with --raw: bytes to skip', wholeNumber(0, Number.MAX_SAFE_INTEGER))
    .optionsGroup('Files, or members of an archive, by their paths in the manifest:')
    .option('--as-traces <PATH...>', 'read these as traces')
    .option('--as-labels <PATH...>', 'read these as labels')
    .addOption(
      new Option('--as-fixed <PATH...>', 'these traces are fixed, and the others random').conflicts(
        ['labels', 'labelField', 'alternate', 'fixed', 'random'],
      ),
    )
    .option('--leave-out <PATH...>', 'do not read these')
    .option('--hash', 'put the SHA-256 of each file that is read in the manifest');
}

export function withCaptureOptions(command: Command): Command {
  const pairBy = new Option(
    '--pair-by <WAY>',
    'give a trace its class by its name or number, or by its position',
  ).choices(['key', 'position']);
  return withLayoutOptions(withClassOptions(command).addOption(pairBy));
}
