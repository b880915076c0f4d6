/** A setup in words, for the site and the command alike. */
import { figure } from '../traces/messages.ts';
import type { Description } from './recorder.ts';
import type { Campaign, Model, Setup } from './setup.ts';

export const MODEL_NAMES: Record<Model, string> = {
  distance: 'Hamming distance of registers',
  weight: 'Hamming weight of registers',
  glitch: 'Every transition, with glitches',
};

export const CAMPAIGN_NAMES: Record<Campaign, string> = {
  counter: 'Fixed against random counter and plaintext',
  key: 'Fixed against random key',
  control: 'The same inputs in both classes',
  attack: 'Random counter and nonce',
};

export function scopeText({ ports }: Setup, { flipFlops, gates }: Description): string {
  const counted = `${figure(flipFlops)} flip-flops${gates > 0 ? ` and ${figure(gates)} gates` : ''}`;
  return ports
    ? `${counted}: the whole design, with the unmasked registers at its ports`
    : `${counted}: the block computation, without the registers at the ports`;
}
