/** The options of every command that studies traces by their inputs. */
import { InvalidArgumentError, Option } from 'commander';
import type { Command } from 'commander';
import type { Range } from '../../web/core/trace-files/container.ts';
import { wholeNumber } from '../options.ts';
import type { CaptureOptions } from '../tvla/captureOptions.ts';
import type { Part } from '../tvla/options.ts';

interface InputOptions {
  inputs?: string[];
  inputField?: string[];
  inputBytes?: Range;
}

export interface StudyOptions extends InputOptions, CaptureOptions {
  jobs?: number;
  part?: Part;
  savePartial?: string;
  json?: true;
}

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** `16:32` is bytes 16 to 31, and `5` is that byte alone. */
export function byteRange(text: string): Range {
  const [, start, end = Number(start) + 1] = /^\s*(\d+)(?::(\d+))?\s*$/.exec(text) ?? [];
  if (Number(start) < Number(end)) return { start: Number(start), end: Number(end) };
  throw new InvalidArgumentError(
    'It needs one byte, or START:END such as 0:16. END is not included.',
  );
}

function part(text: string): Part {
  const [, number = 0, count = 0] = /^\s*(\d+)\/(\d+)\s*$/.exec(text)?.map(Number) ?? [];
  if (number >= 1 && number <= count) return { number, count };
  throw new InvalidArgumentError('It needs I/N, with I from 1 to N, such as 3/8.');
}

export function withInputOptions(command: Command): Command {
  return command
    .optionsGroup('Inputs:')
    .option(
      '--inputs <FILE>',
      'each trace’s inputs; repeat it for a series, or to join files',
      repeated,
    )
    .option(
      '--input-field <NAME>',
      'a member, dataset, column or parameter; repeat it to join some',
      repeated,
    )
    .option('--input-bytes <START:END>', 'keep only these bytes of the inputs', byteRange)
    .addOption(
      new Option(
        '--pair-by <WAY>',
        'give a trace its inputs by its name or number, or by its position',
      ).choices(['key', 'position']),
    );
}

export function withRunningOptions(command: Command): Command {
  return command
    .optionsGroup('Running:')
    .option('--jobs <N>', 'threads (default: up to 8, by size)', wholeNumber(1, 256))
    .option('--part <I/N>', 'read only the I-th of N equal shares of the traces', part)
    .option('--save-partial <FILE>', 'save the sums, to be merged later');
}

/** For a command that gives verdicts on leakage. */
export function withVerdictOptions(command: Command): Command {
  return command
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
    );
}

/** The options that the user gave, such as `--jobs`. */
export function givenFlags(command: Command): string[] {
  return (
    command.options
      .filter((option) => command.getOptionValueSource(option.attributeName()) === 'cli')
      // Of --transpose and --no-transpose, the one that was given.
      .filter(
        (option) => option.negate === (command.getOptionValue(option.attributeName()) === false),
      )
      .map((option) => option.long ?? option.flags)
  );
}
