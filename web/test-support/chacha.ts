import { referenceEncrypt } from '../../build/engine/engine.js';
import { toHex } from '../core/text/hex.ts';
import { loadWasm } from '../core/simulation/node.ts';
import { openssl } from './oracle.ts';

/**
 * The original ChaCha, whose counter carries into the nonce's first word. Twenty rounds are
 * OpenSSL's. Fewer are the reference cipher's, which its own tests check against RustCrypto.
 */
export function chacha(rounds, { key, nonce, counter, message }) {
  loadWasm();
  const position = Buffer.alloc(16);
  position.writeUInt32LE(counter);
  position.set(nonce, 4);
  let hex = '';
  for (let start = 0; start < message.length; start += 64) {
    const [low, rest] = [position.readUInt32LE(), position.subarray(4)];
    const block = message.subarray(start, start + 64);
    hex +=
      rounds === 20
        ? openssl({ key, nonce: rest, counter: low, message: block })
        : toHex(referenceEncrypt(key, rest, low, rounds, block));
    position.writeBigUInt64LE(BigInt.asUintN(64, position.readBigUInt64LE() + 1n));
  }
  return hex;
}
