/** The command's options for each trace's inputs, and for a study of which value leaks. */
import { counterOf } from '../statistics/by-value/captions.ts';
import type { IntermediateChoice, ValueQuestion } from '../statistics/by-value/question.ts';
import type { Range } from '../trace-files/container.ts';
import type { InputPart } from '../trace-files/inputs/inputs.ts';
import { option, rangeText } from './shell.ts';
import type { ShellWord } from './shell.ts';

export interface RecordedInputs {
  parts: InputPart[];
  bytes?: Range;
  byPosition?: boolean;
  /** Those other than the trace files. */
  files: { path: string }[];
}

/** Stands for a typed key that was not recorded. */
export const KEY_PLACEHOLDER = 'KEY';

export function inputWords({ parts, bytes, byPosition, files }: RecordedInputs): ShellWord[] {
  return [
    ...files.flatMap(({ path }) => option('--inputs', path)),
    ...parts.flatMap(({ file, field }) =>
      option('--input-field', file === undefined ? field : `${file}:${field}`),
    ),
    ...option('--input-bytes', rangeText(bytes)),
    ...option('--pair-by', byPosition && 'position'),
  ];
}

function intermediateWords(word: IntermediateChoice, key: string): ShellWord[] {
  const { counter, nonce } = word;
  return [
    ...option('--intermediate', `${word.round}:${word.quarter}:${word.step}`),
    ...option('--distance', word.distance),
    ...(word.key.at === undefined ? option('--key', key) : option('--key-at', word.key.at)),
    ...(counter.hex
      ? option('--counter', counterOf(counter.hex))
      : option('--counter-at', counter.at)),
    ...(nonce.hex ? option('--nonce', nonce.hex) : option('--nonce-at', nonce.at)),
  ];
}

export function questionWords(question: ValueQuestion, key = KEY_PLACEHOLDER): ShellWord[] {
  const { intermediate, bytes, by, bit, equals } = question;
  return [
    ...(intermediate ? intermediateWords(intermediate, key) : []),
    ...option('--bytes', rangeText(bytes)),
    ...option('--by', by),
    ...option('--bit', bit),
    ...option('--equals', equals),
  ];
}
