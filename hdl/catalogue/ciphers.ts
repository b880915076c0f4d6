/**
 * The ciphers that a design may compute. The oscilloscope's campaigns and files follow from these
 * descriptions. Each has a reference function of the same name in wasm/crates/cipher/src/reference.rs.
 */

/** One input. A protocol's host knows it by its name. */
export interface Field {
  name: string;
  /** Absent if each message chooses its own length. */
  bytes?: number;
  /** Its width, if its first byte is only partly used. */
  bits?: number;
  /** In hex: its value in the fixed class. Without one, that is RFC 8439's. */
  fixed?: string;
  /** All the messages of a trace share it, and an attack is never shown it. */
  secret?: boolean;
}

/** How the inputs of a set of traces are chosen. A masked design also gets a new seed in every trace. */
export interface Campaign {
  /** As links and the command give it. */
  name: string;
  title: string;
  /** The fields that the random class draws afresh for each trace. */
  draws: string[];
  /** Every trace is then of the random class, so there is no t-test. */
  withoutFixedClass?: boolean;
}

export interface Cipher {
  name: string;
  /** Such as “ChaCha20” or “AES-GCM”. */
  title: string;
  /** Of ChaCha. It is 0 for any other cipher. */
  rounds: number;
  /** Whether it takes associated data, and gives a tag. A trace of it is then several messages. */
  authenticates: boolean;
  /** In the order of a row of inputs, secrets first. */
  fields: Field[];
  /** The default comes first. */
  campaigns: [Campaign, ...Campaign[]];
  /** Whether its rows of inputs end with a mask seed even for a design that takes none. */
  alwaysListsMaskSeed?: boolean;
}

/** ChaCha20's. */
export const ROUNDS = 20;

function fixedAgainstRandom(name: string, varied: string, draws: string[]): Campaign {
  return { name, title: `Fixed against random ${varied}`, draws };
}

const KEY_CAMPAIGN = fixedAgainstRandom('key', 'key', ['key']);
const CONTROL_CAMPAIGN = { name: 'control', title: 'The same inputs in both classes', draws: [] };

/** One block of the stream cipher. */
export function chacha(rounds = ROUNDS): Cipher {
  return {
    name: 'chacha',
    title: `ChaCha${rounds}`,
    rounds,
    authenticates: false,
    fields: [
      { name: 'key', bytes: 32, secret: true },
      { name: 'counter', bytes: 4 },
      { name: 'nonce', bytes: 12 },
      { name: 'text', bytes: 64 },
    ],
    campaigns: [
      fixedAgainstRandom('counter', 'counter and plaintext', ['counter', 'text']),
      KEY_CAMPAIGN,
      CONTROL_CAMPAIGN,
      {
        name: 'attack',
        title: 'Random counter and nonce',
        draws: ['counter', 'nonce'],
        withoutFixedClass: true,
      },
    ],
    alwaysListsMaskSeed: true,
  };
}

/** An authenticated cipher, with the campaigns of Diehl et al. (2018). */
export function authenticated(
  { name, title, rounds }: Pick<Cipher, 'name' | 'title' | 'rounds'>,
  bytes: Record<'key' | 'nonce' | 'tag', number>,
): Cipher {
  return {
    name,
    title,
    rounds,
    authenticates: true,
    fields: [
      { name: 'key', bytes: bytes.key, secret: true },
      { name: 'nonce', bytes: bytes.nonce },
      { name: 'aad' },
      { name: 'text' },
      { name: 'tag', bytes: bytes.tag },
    ],
    campaigns: [
      fixedAgainstRandom('vector', 'nonce, AAD and text', ['nonce', 'aad', 'text']),
      fixedAgainstRandom('nonce', 'nonce', ['nonce']),
      fixedAgainstRandom('aad', 'AAD', ['aad']),
      fixedAgainstRandom('message', 'text', ['text']),
      KEY_CAMPAIGN,
      CONTROL_CAMPAIGN,
    ],
  };
}

const OWN_FUNCTION = 'own';

/** Whatever a user's core computes. Its fields are the inputs of its bench file. `rounds` is 0 unless it is known to be ChaCha. */
export function ownFunction(fields: Field[], rounds: number): Cipher {
  const names = fields.map(({ name }) => name);
  const each = names.map((name) => fixedAgainstRandom(`only-${name}`, name, [name]));
  const all = fixedAgainstRandom('inputs', names.length === 1 ? names.join() : 'inputs', names);
  return {
    name: OWN_FUNCTION,
    title: rounds > 0 ? chacha(rounds).title : 'Your function',
    rounds,
    authenticates: false,
    fields,
    campaigns: [all, ...(names.length > 1 ? each : []), CONTROL_CAMPAIGN],
  };
}

export const CHACHA20_POLY1305 = authenticated(
  { name: 'chacha-poly1305', title: 'ChaCha20-Poly1305', rounds: ROUNDS },
  { key: 32, nonce: 12, tag: 16 },
);

/**
 * Whether it is known to compute a cipher other than ChaCha, as a copy of such a design is too.
 * Whatever has ChaCha20 as its subject leaves these out. A core with its own ports is not one.
 */
export function hasOtherCipher({ cipher }: { cipher: Cipher }): boolean {
  return cipher.rounds === 0 && cipher.name !== OWN_FUNCTION;
}

/** Undefined if the cipher has no such field, or leaves its length to each message. */
export function fieldBytes({ fields }: Cipher, name: string): number | undefined {
  return fields.find((field) => field.name === name)?.bytes;
}
