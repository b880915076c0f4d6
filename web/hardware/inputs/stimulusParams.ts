/** The key, nonce, counter and message, as a link holds them. */
import { RFC_BLOCK_EXAMPLE } from '../../core/simulation/examples.ts';
import { asPlainHex, hexDigits, readText, toHex } from '../../core/text/hex.ts';
import { MAX_MESSAGE_BYTES, parseStimulus } from '../../core/simulation/stimulus.ts';
import type {
  Field,
  Stimulus,
  StimulusText,
  ParsedStimulus,
  WarnOfField,
} from '../../core/simulation/stimulus.ts';
import type { Query } from '../../ui/address.ts';
import type { Param } from '../../ui/params.ts';

/** A message is text, hex, or a number of zero bytes, which encrypt to the keystream itself. */
export const MESSAGE_FORMS = ['zeros', 'text', 'hex'] as const;
export const STIMULUS_PARAMS = ['key', 'nonce', 'counter', ...MESSAGE_FORMS];

export interface Inputs extends Omit<StimulusText, 'encoding'> {
  form: (typeof MESSAGE_FORMS)[number];
}

export function parseInputs({ form, ...fields }: Inputs, warn?: WarnOfField): ParsedStimulus {
  const parse = (text: StimulusText): ParsedStimulus => parseStimulus(text, 'message', false, warn);
  if (form !== 'zeros') return parse({ ...fields, encoding: form });
  const length = /^\s*\d+\s*$/.test(fields.message) ? Number(fields.message) : Infinity;
  if (length <= MAX_MESSAGE_BYTES)
    return parse({ ...fields, message: '00'.repeat(length), encoding: 'hex' });
  const message = `The message length is “${fields.message.slice(0, 24)}”; it needs a whole number from 0 to 65,536.`;
  return {
    problems: { ...parse({ ...fields, message: '', encoding: 'hex' }).problems, message },
  };
}

export function defaultInputs(zeroBytes: number): Inputs {
  return { ...RFC_BLOCK_EXAMPLE, message: String(zeroBytes), form: 'zeros' };
}

export interface LinkedStimulus {
  inputs: Inputs;
  stimulus: Stimulus;
  damaged: string[];
}

export function readStimulus(query: Query, zeroBytes: number): LinkedStimulus {
  const defaults = defaultInputs(zeroBytes);
  const form = MESSAGE_FORMS.find((name) => name in query) ?? 'zeros';
  const { key = defaults.key, nonce = defaults.nonce, counter = defaults.counter } = query;
  const inputs = { key, nonce, counter, form, message: query[form] ?? defaults.message };
  const { stimulus, problems } = parseInputs(inputs, asPlainHex);
  if (stimulus) return { inputs, stimulus, damaged: [] };

  const damaged: string[] = (Object.keys(problems) as Field[]).map((field) =>
    field === 'message' ? form : field,
  );
  const intact = readStimulus(
    Object.fromEntries(Object.entries(query).filter(([name]) => !damaged.includes(name))),
    zeroBytes,
  );
  return { ...intact, damaged: [...damaged, ...intact.damaged] };
}

/** Hex is written clean, however it was pasted, and defaults are left out. */
export function writeStimulus(
  query: Query,
  { form, message }: Inputs,
  stimulus: Stimulus,
  zeroBytes: number,
): Query {
  const messages = {
    zeros: String(stimulus.message.length),
    text: message,
    hex: toHex(stimulus.message),
  };
  const values = {
    key: toHex(stimulus.key),
    nonce: toHex(stimulus.nonce),
    counter: String(stimulus.counter),
    [form]: messages[form],
  };
  const { key, nonce, counter, message: zeros } = defaultInputs(zeroBytes);
  const defaults: Query = { key, nonce, counter, zeros };
  return Object.fromEntries([
    ...Object.entries(query).filter(([name]) => !STIMULUS_PARAMS.includes(name)),
    ...Object.entries(values).filter(([name, value]) => value !== defaults[name]),
  ]);
}

/** Whole bytes as clean hex, however they were pasted. */
export function hexParam(fallback: string, fits: (bytes: number) => boolean): Param<string> {
  function parse(text: string): string | undefined {
    const { value: digits } = readText('hex', () =>
      hexDigits(text, { bytes: 'whole', warn: asPlainHex }),
    );
    return digits !== undefined && digits.length % 2 === 0 && fits(digits.length / 2)
      ? digits
      : undefined;
  }
  return { fallback, parse, format: String };
}
