/** The key of the circuit under attack, which is the site's. */
import { KEY_BITS } from '../../core/attack/score.ts';
import { toHex } from '../../core/text/hex.ts';
import { currentAddress, navigate } from '../../ui/address.ts';

export function chooseKey(key: Uint8Array): void {
  const { path, query } = currentAddress();
  navigate({ path, query: { ...query, key: toHex(key) } });
}

export function drawKey(): void {
  chooseKey(crypto.getRandomValues(new Uint8Array(KEY_BITS / 8)));
}
