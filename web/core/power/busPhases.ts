/** What the requests on a TileLink bus add to the phase that the core behind it reports. */
import { AEAD_REGISTERS } from '../../../hdl/catalogue/designs/aead.ts';
import type { AEAD_WATCHED, AeadPhase } from '../../../hdl/catalogue/designs/aead.ts';

const GET = 4;

/** The bus takes the first word after the start at once, and holds it until the core is ready. */
export interface EarlyWord {
  cycle: number;
  of: 'AAD' | 'text';
}

/**
 * A word reaches the bus's register a cycle before it reaches the core, and the core has no phase
 * for the tag that a decryption is given. So in set-up, the last write names the phase.
 */
function setUpPhase(address: number): AeadPhase | undefined {
  const { nonce, encrypt, decrypt, tag, finish } = AEAD_REGISTERS;
  if (address < nonce.address) return 'key';
  if (address < encrypt.address) return 'nonce';
  if (address <= decrypt.address) return 'oneTimeKey';
  return address >= tag.address && address < finish.address ? 'tag' : undefined;
}

type Read = (signal: keyof typeof AEAD_WATCHED) => number;
type BusReader = (
  before: Read,
  after: Read,
  reported: string | undefined,
) => { written?: AeadPhase; earlyWord?: EarlyWord['of'] };

/** Call what it returns for each cycle in turn. */
export function busReader(): BusReader {
  let written: AeadPhase | undefined;
  return (before, after, reported) => {
    if (after('answered') !== 1) return { written };
    const address = before('address');
    written = before('opcode') === GET ? undefined : setUpPhase(address);
    if (written || reported !== 'oneTimeKey' || address === AEAD_REGISTERS.finish.address)
      return { written };
    return { earlyWord: address === AEAD_REGISTERS.aad.address ? 'AAD' : 'text' };
  };
}
