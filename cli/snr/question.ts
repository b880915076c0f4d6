/** From the `snr` command's options to the values that are tested. */
import { likelyOffsets } from '../../web/core/statistics/by-value/operands.ts';
import { counterHex, operandHex, valueHex } from '../../web/core/statistics/by-value/typed.ts';
import { WORD_BYTES } from '../../web/core/statistics/by-value/question.ts';
import type {
  GroupingName,
  IntermediateChoice,
  Operand,
  OperandName,
  Place,
  ValueQuestion,
} from '../../web/core/statistics/by-value/question.ts';
import type { Reading } from '../../web/core/text/hex.ts';
import { counted } from '../../web/core/text/numbers.ts';
import type { Range } from '../../web/core/trace-files/container.ts';
import type { Inputs } from '../../web/core/trace-files/inputs/inputs.ts';
import type { StudyOptions } from '../studies/options.ts';
import type { SelectionOptions } from '../tvla/selection.ts';

export interface SnrOptions extends StudyOptions, SelectionOptions {
  bytes?: Range;
  by?: GroupingName;
  bit?: number;
  equals?: string;
  intermediate?: Place;
  distance?: true;
  key?: string;
  counter?: number;
  nonce?: string;
  keyAt?: number;
  counterAt?: number;
  nonceAt?: number;
  curves: boolean;
  failOnLeak?: true;
}

function valueOf<T>({ value, problem }: Reading<T>): T {
  if (problem !== undefined) throw new Error(problem);
  return value;
}

export const typedKey = ({ key }: SnrOptions): string | undefined =>
  key === undefined ? undefined : valueOf(operandHex('key', key));

function intermediateOf(options: SnrOptions, inputs: Inputs): IntermediateChoice | undefined {
  const { intermediate, distance, key, counter, nonce, keyAt, counterAt, nonceAt } = options;
  if (!intermediate) {
    if ((distance ?? key ?? counter ?? nonce ?? keyAt ?? counterAt ?? nonceAt) === undefined)
      return undefined;
    throw new Error('--distance, and a key, a counter or a nonce, need --intermediate.');
  }
  const likely = likelyOffsets(inputs);
  function placed(name: OperandName, at = likely[name]): Operand {
    if (at !== undefined) return { at };
    throw new Error(
      `Nothing says where the ${name} is in the ${counted(inputs.width, 'byte')} of each trace’s inputs. Give --${name}-at BYTE, or its value with --${name}.`,
    );
  }
  return {
    ...intermediate,
    distance: distance ?? false,
    key: key === undefined ? placed('key', keyAt) : {},
    counter: counter === undefined ? placed('counter', counterAt) : { hex: counterHex(counter) },
    nonce:
      nonce === undefined ? placed('nonce', nonceAt) : { hex: valueOf(operandHex('nonce', nonce)) },
  };
}

export function questionOf(options: SnrOptions, inputs: Inputs): ValueQuestion {
  const { bit, equals } = options;
  const intermediate = intermediateOf(options, inputs);
  const implied = bit !== undefined ? 'bit' : equals !== undefined ? 'equals' : undefined;
  const by = options.by ?? implied ?? (intermediate ? 'weight' : 'value');
  if (implied && by !== implied) throw new Error(`--${implied} cannot be used with --by ${by}.`);
  if (by === 'equals' && !implied) throw new Error('--by equals needs --equals HEX.');
  const bytes = options.bytes ?? { start: 0, end: intermediate ? WORD_BYTES : inputs.width };
  return {
    intermediate,
    bytes,
    by,
    bit,
    equals: equals === undefined ? undefined : valueOf(valueHex(equals)),
  };
}
