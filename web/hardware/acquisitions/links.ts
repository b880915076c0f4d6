import { toHex } from '../../core/text/hex.ts';
import { DEFAULT_MASKS } from '../../core/simulation/stimulus.ts';
import type { Part } from '../../core/power/recorder.ts';
import type { Setup } from '../../core/power/setup.ts';
import { currentAddress, formatAddress, sharedQuery } from '../../ui/address.ts';
import type { Query } from '../../ui/address.ts';
import { registerQuery, unitQuery } from '../architectureLink.ts';
import { withSized } from '../inputs/sizedParams.ts';
import { inputsCipher, MESSAGE_FORMS, takesCounter } from '../inputs/stimulusParams.ts';
import { linesQuery } from '../sourceLink.ts';
import type { Run } from './runs.ts';
import { takesMasks } from '../../../hdl/catalogue/design.ts';

/** That cycle of the fixed class's run, with a register open and its unit in view. */
export function schematicLink(
  { design, randomness }: Setup,
  { stimulus: { nonce, message, authentication, masks }, origin }: Run,
  cycle: number,
  part?: Part,
): string {
  const shared = Object.entries(sharedQuery(currentAddress().query)).filter(
    ([name]) => !MESSAGE_FORMS.some((form) => form === name),
  );
  const inputs = Object.fromEntries(shared);
  const cipher = inputsCipher(design);
  const query = {
    ...(authentication ? withSized(inputs, 'nonce', toHex(nonce), cipher) : inputs),
    ...(message.some(Boolean) ? { hex: toHex(message) } : { zeros: String(message.length) }),
    ...(authentication && takesCounter(cipher) && { counter: '1' }),
    ...(authentication && { aad: toHex(authentication.aad) }),
    ...(authentication?.tag && { tag: toHex(authentication.tag) }),
    cycle: String(cycle - origin),
    ...(!randomness && { masks: 'off' }),
    ...(takesMasks(design.protocol) &&
      masks &&
      masks.seed !== DEFAULT_MASKS.seed && { seed: String(masks.seed) }),
    ...(part && (part.isRegister ? registerQuery : unitQuery)(part.name)),
  };
  return formatAddress({ path: `/architectures/${design.id}`, query });
}

/** A part's line, in its own instance. A group of gates has the name of its instance, or of the top module. */
export function partQuery({ design }: Setup, { name, isRegister, source }: Part): Query {
  if (isRegister || !source) return { signal: name };
  return linesQuery(source.file, source.line, name === design.top ? '' : name);
}
