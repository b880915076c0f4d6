/** What an attack needs to know of the inputs, checked against their fields' names. */
import { TraceError } from '../../trace-files/bytes.ts';
import type { Inputs } from '../../trace-files/inputs/inputs.ts';
import type { Target } from './result.ts';

const ROLE_NAMES = {
  plaintext: /^(plain(text)?s?|pts?|textins?)$/,
  ciphertext: /^(cipher(text)?s?|cts?|textouts?)$/,
  key: /^(known)?key(s|list)?$/,
  counter: /^(counters?|ctr)$/,
  nonce: /^(nonces?|ivs?)$/,
};
type Role = keyof typeof ROLE_NAMES;

/** From a column's name, such as “metadata:plaintext in a.h5” or “ct.npy”. */
function roleOf(column: string): Role | undefined {
  const name = column
    .replace(/ in .*/, '')
    .replace(/^.*[:/]|\.\w+$/g, '')
    .replace(/[^a-z]/gi, '')
    .toLowerCase();
  return (Object.keys(ROLE_NAMES) as Role[]).find((role) => ROLE_NAMES[role].test(name));
}

/** What the attack reads, in order, with the bytes of each. Rust refuses any other width. */
function rolesRead(target: Target, width: number): [Role, number][] {
  if (target === 'chacha') {
    const key: [Role, number][] = width >= 48 ? [['key', 32]] : [];
    return width === 16 || width >= 48 ? [...key, ['counter', 4], ['nonce', 12]] : [];
  }
  const only: Role[] = [target === 'aes-first-round' ? 'plaintext' : 'ciphertext'];
  const roles: Role[] = width === 32 ? ['plaintext', 'ciphertext'] : width === 16 ? only : [];
  return roles.map((role) => [role, 16]);
}

/** Why the inputs cannot be attacked, if a field's name says that it is in the wrong place. */
export function misplacedInput(target: Target, { width, columns }: Inputs): string | undefined {
  const read = rolesRead(target, width);
  const roleAt = read.flatMap(([role, bytes]) => Array<Role>(bytes).fill(role));
  for (const { name, start, end } of columns) {
    const [role, taken] = [roleOf(name), roleAt.slice(start, end)];
    // A capture program may send a ChaCha device anything as its “plaintext”.
    const isKnown = role && (target !== 'chacha' || !role.endsWith('text'));
    // A “nonce” of 16 bytes includes the counter, so it is the end that must fit.
    const fits = role === (role === 'nonce' ? taken.at(-1) : taken[0]);
    if (isKnown && taken.length > 0 && !fits) {
      const order = read.map(([each]) => `the ${each}`).join(', then ');
      return `The attack would take ${name} for the ${taken[0]}. It needs ${order}.`;
    }
  }
  return undefined;
}

export function attackInputs(
  target: Target,
  inputs: Inputs,
): { inputWidth: number; wordBytes: number } {
  const problem = misplacedInput(target, inputs);
  if (problem) throw new TraceError(problem);
  const widths = inputs.layout.flatMap(({ kind, widths }) => (kind === 'numbers' ? widths : []));
  return { inputWidth: inputs.width, wordBytes: Math.max(1, ...new Set(widths)) };
}
