import { toHex } from '../../engine/hex.ts';
import type { Part } from '../../scope/recorder.ts';
import type { Setup } from '../../scope/setup.ts';
import { currentAddress, formatAddress, sharedQuery } from '../../ui/address.ts';
import { MESSAGE_FORMS } from '../../ui/jobParams.ts';

/** That cycle of the fixed class's one block, with a register open and its unit in view. */
export function schematicLink(
  { design, randomness, fixed }: Setup,
  cycle: number,
  part?: Part,
): string {
  const shared = Object.entries(sharedQuery(currentAddress().query)).filter(
    ([name]) => !MESSAGE_FORMS.some((form) => form === name),
  );
  const unit = /gen_unit\[(\d)\]/.exec(part?.name ?? '')?.[1];
  const query = {
    ...Object.fromEntries(shared),
    ...(fixed.message.some(Boolean)
      ? { hex: toHex(fixed.message) }
      : { zeros: String(fixed.message.length) }),
    cycle: String(cycle),
    ...(!randomness && { masks: 'off' }),
    ...(unit && { unit: String(Number(unit) + 1) }),
    ...(part?.isRegister && { panel: 'register', register: part.name }),
  };
  return formatAddress({ path: `/architectures/${design}`, query });
}
