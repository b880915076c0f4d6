/** A setup in words, for the site and the command alike. */
import { counted, formatNumber } from '../text/numbers.ts';
import type { Description } from './recorder.ts';
import { listed } from '../text/listed.ts';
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
  vector: 'Fixed against random nonce, AAD and text',
  nonce: 'Fixed against random nonce',
  aad: 'Fixed against random AAD',
  message: 'Fixed against random text',
};

/** Exactly what a sample counts, and what it leaves out. */
export function scopeText({ flipFlops, gates, instances }: Description): string {
  const names = (counted: boolean): string =>
    listed(instances.filter((each) => each.counted === counted).map(({ name }) => name));
  const amount = `${formatNumber(flipFlops)} flip-flops${gates > 0 ? ` and ${formatNumber(gates)} gates` : ''}`;
  const rest = names(false) ? `but not the ports’ ${names(false)}` : 'ports included';
  return `${amount} in ${names(true)}, ${rest}`;
}

export function vectorText({ vector, fixed }: Setup): string {
  const { messages = 0, aad = [] } = vector ?? {};
  return `${counted(messages, 'message')}, each with ${counted(aad.length, 'byte')} of AAD and ${fixed.message.length} of text`;
}
