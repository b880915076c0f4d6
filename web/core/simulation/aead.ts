/** Authenticated encryption: what the host does. */
import type { Action } from '../../../build/engine/engine.js';
import type { Protocol } from '../../../hdl/catalogue/design.ts';
import type { Stimulus } from './stimulus.ts';

export const TAG_BYTES = 16;
export const MAX_BUS_LATENCY = 32;

/** Only TileLink has a bus to wait for, and a counter whose writing begins the message. */
export function aeadActions(
  { key, nonce, counter, message, authentication }: Stimulus,
  protocol: Protocol['kind'] = 'tileLink',
): Action[] {
  const { aad = new Uint8Array(), tag, busLatency = 0 } = authentication ?? {};
  const onBus = (action: Action): Action[] => (protocol === 'tileLink' ? [action] : []);
  return [
    ...onBus({ kind: 'bus', latency: busLatency, hold: 0 }),
    { kind: 'direction', decrypt: tag !== undefined },
    { kind: 'key', bytes: key },
    { kind: 'nonce', bytes: nonce },
    ...(tag ? [{ kind: 'tag' as const, bytes: tag }] : []),
    ...onBus({ kind: 'counter', value: counter }),
    { kind: 'aad', bytes: aad },
    { kind: 'encrypt', bytes: message },
    { kind: 'finish' },
  ];
}
