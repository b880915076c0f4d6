/** A cipher's inputs by the names of its fields, and their conversion to and from a stimulus. */
import type { Description } from '../../../build/power/power.js';
import type { Cipher } from '../../../hdl/catalogue/ciphers.ts';
import { RFC_BLOCK_EXAMPLE } from '../simulation/examples.ts';
import { BLOCK_BYTES } from '../simulation/stimulus.ts';
import type { Stimulus } from '../simulation/stimulus.ts';
import { fromHex } from '../text/hex.ts';

/** Numbers are little-endian. */
export type Inputs = Record<string, Uint8Array>;

/** Of a field whose length each message chooses, such as the associated data. */
export const MAX_FIELD_BYTES = 128;
/** That of RFC 8439, section 2.8.2. */
export const DEFAULT_AAD = fromHex('50515253c0c1c2c3c4c5c6c7');
const NONE = new Uint8Array();

function resized(bytes: Uint8Array, length: number): Uint8Array {
  return Uint8Array.from({ length }, (_, place) => bytes[place] ?? 0);
}

function fieldsOf({ key, nonce, counter, message, authentication }: Stimulus): Inputs {
  const word = new Uint8Array(Uint32Array.of(counter).buffer);
  return { key, nonce, counter: word, text: message, aad: authentication?.aad ?? NONE };
}

/** Each field's own fixed value, or else RFC 8439's example, cut or padded to its length. Any other field is zeros. */
export function defaultInputs({ fields, authenticates }: Cipher): Inputs {
  const examples = fieldsOf({
    key: fromHex(RFC_BLOCK_EXAMPLE.key),
    nonce: fromHex(RFC_BLOCK_EXAMPLE.nonce),
    counter: Number(RFC_BLOCK_EXAMPLE.counter),
    message: new Uint8Array(BLOCK_BYTES),
    authentication: { aad: DEFAULT_AAD },
  });
  const given = fields.filter(({ name }) => name !== 'tag' || !authenticates);
  return Object.fromEntries(
    given.map(({ name, bytes, fixed }) => {
      const example = fixed === undefined ? (examples[name] ?? NONE) : fromHex(fixed);
      return [name, resized(example, bytes ?? example.length)];
    }),
  );
}

/** The fixed class's. The text is cut to the most that a trace takes, and padded if its length is fixed. */
export function inputsOf(cipher: Cipher, stimulus: Stimulus): Inputs {
  if (cipher.fields.every(({ fixed }) => fixed !== undefined)) return defaultInputs(cipher);
  const { bytes = Math.min(stimulus.message.length, MAX_FIELD_BYTES) } =
    cipher.fields.find(({ name }) => name === 'text') ?? {};
  const given = fieldsOf({ ...stimulus, message: resized(stimulus.message, bytes) });
  const defaults = Object.entries(defaultInputs(cipher));
  return Object.fromEntries(defaults.map(([name, example]) => [name, given[name] ?? example]));
}

/** For an ordinary run of one message. A cipher that is given no counter starts at 1. */
export function stimulusOf({ key, nonce, counter, text, aad, tag }: Inputs): Stimulus {
  return {
    key: key ?? NONE,
    nonce: nonce ?? NONE,
    counter: counter ? new DataView(counter.buffer, counter.byteOffset).getUint32(0, true) : 1,
    message: text ?? NONE,
    ...(aad && { authentication: { aad, tag } }),
  };
}

/** For one operation of a core with its own ports. */
export function ownPortsStimulus(inputs?: Inputs): Stimulus {
  return { ...stimulusOf({}), inputs };
}

/** Reads one row of `Recorder.inputs`. Only a decryption has a `tag`, and its `text` is ciphertext. */
export function messagesOf(row: Uint8Array, { columns }: Description): Inputs[] {
  const shared: Inputs = {};
  const messages: Inputs[] = [];
  for (const { name, message, start, end } of columns)
    (message === undefined ? shared : (messages[message] ??= {}))[name] = row.subarray(start, end);
  return messages.length > 0 ? messages.map((own) => ({ ...shared, ...own })) : [shared];
}
