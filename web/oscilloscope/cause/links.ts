import { toHex } from '../../engine/hex.ts';
import type { Part } from '../../scope/recorder.ts';
import type { Setup } from '../../scope/setup.ts';
import { currentAddress, formatAddress, sharedQuery } from '../../ui/address.ts';
import { MESSAGE_FORMS } from '../../ui/jobParams.ts';
import type { Run } from './runs.ts';

/** That cycle of the fixed class's run, with a register open and its unit in view. */
export function schematicLink(
  { design, randomness }: Setup,
  { job: { nonce, message, authentication }, origin }: Run,
  cycle: number,
  part?: Part,
): string {
  const shared = Object.entries(sharedQuery(currentAddress().query)).filter(
    ([name]) => !MESSAGE_FORMS.some((form) => form === name),
  );
  const unit = /gen_unit\[(\d)\]/.exec(part?.name ?? '')?.[1];
  const query = {
    ...Object.fromEntries(shared),
    ...(message.some(Boolean) ? { hex: toHex(message) } : { zeros: String(message.length) }),
    ...(authentication && { nonce: toHex(nonce), counter: '1', aad: toHex(authentication.aad) }),
    ...(authentication?.tag && { tag: toHex(authentication.tag) }),
    cycle: String(cycle - origin),
    ...(!randomness && { masks: 'off' }),
    ...(unit && { unit: String(Number(unit) + 1) }),
    ...(part?.isRegister && { panel: 'register', register: part.name }),
  };
  return formatAddress({ path: `/architectures/${design}`, query });
}
