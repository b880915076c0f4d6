/** The key, nonce, counter and message, as a link holds them. */
import { chacha, fieldBytes, hasOtherCipher } from '../../../hdl/catalogue/ciphers.ts';
import type { Cipher } from '../../../hdl/catalogue/ciphers.ts';
import { exampleKeyAndNonce, RFC_BLOCK_EXAMPLE } from '../../core/simulation/examples.ts';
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
import { readSized, SIZED_FIELDS, SIZED_PARAMS, withSized } from './sizedParams.ts';

/** A message is text, hex, or a number of zero bytes, which encrypt to the keystream itself. */
export const MESSAGE_FORMS = ['zeros', 'text', 'hex'] as const;
export const STIMULUS_PARAMS = [...SIZED_PARAMS, 'counter', ...MESSAGE_FORMS];
const CHACHA = chacha();

/** The cipher that decides which inputs a design is given. All of ChaCha's designs take the same. */
export function inputsCipher(design?: { cipher: Cipher } | null): Cipher {
  return design && hasOtherCipher(design) ? design.cipher : CHACHA;
}

export function takesCounter(cipher: Cipher): boolean {
  return fieldBytes(cipher, 'counter') !== undefined;
}

export interface Inputs extends Omit<StimulusText, 'encoding'> {
  form: (typeof MESSAGE_FORMS)[number];
}

export function parseInputs(
  { form, ...fields }: Inputs,
  warn?: WarnOfField,
  cipher = CHACHA,
): ParsedStimulus {
  const parse = (text: StimulusText): ParsedStimulus =>
    parseStimulus(text, 'message', false, warn, cipher);
  if (form !== 'zeros') return parse({ ...fields, encoding: form });
  const length = /^\s*\d+\s*$/.test(fields.message) ? Number(fields.message) : Infinity;
  if (length <= MAX_MESSAGE_BYTES)
    return parse({ ...fields, message: '00'.repeat(length), encoding: 'hex' });
  const message = `The message length is “${fields.message.slice(0, 24)}”; it needs a whole number from 0 to 65,536.`;
  return {
    problems: { ...parse({ ...fields, message: '', encoding: 'hex' }).problems, message },
  };
}

export function defaultInputs(zeroBytes: number, cipher = CHACHA): Inputs {
  const { counter } = RFC_BLOCK_EXAMPLE;
  return { ...exampleKeyAndNonce(cipher), counter, message: String(zeroBytes), form: 'zeros' };
}

export interface LinkedStimulus {
  inputs: Inputs;
  stimulus: Stimulus;
  damaged: string[];
  /** Says so if the link has a key or a nonce that is another cipher's, and none for this one. */
  notice?: string;
}

export function readStimulus(
  query: Query,
  zeroBytes: number,
  design?: { cipher: Cipher } | null,
): LinkedStimulus {
  const cipher = inputsCipher(design);
  const defaults = defaultInputs(zeroBytes, cipher);
  const form = MESSAGE_FORMS.find((name) => name in query) ?? 'zeros';
  const sized = readSized(query, cipher);
  const { key = defaults.key, nonce = defaults.nonce } = sized.values;
  const counter = (takesCounter(cipher) ? query.counter : undefined) ?? defaults.counter;
  const inputs = { key, nonce, counter, form, message: query[form] ?? defaults.message };
  const { stimulus, problems = {} } = parseInputs(inputs, asPlainHex, cipher);
  if (stimulus && sized.damaged.length === 0)
    return { inputs, stimulus, damaged: [], notice: sized.notice };

  const damaged: string[] = [
    ...sized.damaged,
    ...(Object.keys(problems) as Field[]).map((field) => (field === 'message' ? form : field)),
  ];
  const intact = readStimulus(
    Object.fromEntries(Object.entries(query).filter(([name]) => !damaged.includes(name))),
    zeroBytes,
    design,
  );
  return { ...intact, damaged: [...damaged, ...intact.damaged] };
}

/** Hex is written clean, however it was pasted, and defaults are left out. What only other ciphers take is kept. */
export function writeStimulus(
  query: Query,
  { form, message }: Inputs,
  stimulus: Stimulus,
  zeroBytes: number,
  cipher = CHACHA,
): Query {
  const messages = {
    zeros: String(stimulus.message.length),
    text: message,
    hex: toHex(stimulus.message),
  };
  const counter = takesCounter(cipher) ? String(stimulus.counter) : query.counter;
  const values = { ...(counter !== undefined && { counter }), [form]: messages[form] };
  const defaults: Query = { counter: RFC_BLOCK_EXAMPLE.counter, zeros: String(zeroBytes) };
  const keyed = SIZED_FIELDS.reduce(
    (written, field) => withSized(written, field, toHex(stimulus[field]), cipher),
    query,
  );
  return Object.fromEntries([
    ...Object.entries(keyed).filter(([name]) => !['counter', ...MESSAGE_FORMS].includes(name)),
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
