/** Which phase of which message each cycle of a test vector belongs to, read from the design's signals. */
import { AEAD_ROLES } from '../../../hdl/catalogue/roles/aead.ts';
import { AEAD_PHASES, AEAD_REGISTERS } from '../../../hdl/catalogue/designs/aead.ts';
import type { AeadPhase } from '../../../hdl/catalogue/designs/aead.ts';
import type { Range } from '../trace-files/container.ts';
import type { Description } from './recorder.ts';

const { phase, bus, poly, state } = AEAD_ROLES;
export const WATCHED = [phase, bus.dValid, bus.aAddress, bus.aOpcode, state.round, poly.stepsLeft];

const GET = 4;

export type Phase = Exclude<AeadPhase, 'idle'>;

export const PHASE_TITLES: Record<Phase, string> = {
  key: 'Key',
  nonce: 'Nonce',
  oneTimeKey: 'One-time key',
  aad: 'AAD',
  message: 'Message',
  lengths: 'Lengths',
  tag: 'Tag',
};

export const UNIT_TITLES = { bus: 'Bus', cipher: 'ChaCha20', poly: 'Poly1305' };
export type Unit = keyof typeof UNIT_TITLES;

export interface PhaseSpan extends Range {
  phase: Phase;
  /** From 0. */
  message: number;
}

export interface MessageSpan extends Range {
  decrypt: boolean;
  /** The cycle that would be cycle 0 if the message ran alone. */
  origin: number;
  /** The bus takes the first word after the start at once, and holds it until the core is ready. */
  earlyWord?: { cycle: number; of: 'AAD' | 'text' };
}

/** All in cycles. The phases tile the trace, and so do the messages. */
export interface Timeline {
  messages: MessageSpan[];
  phases: PhaseSpan[];
  /** When the bus takes a request, ChaCha20 does a round, and Poly1305 multiplies. */
  busy: Record<Unit, Range[]>;
}

/**
 * A word reaches the bus's register a cycle before the core hears of it, and the core has no phase
 * for the tag that a decryption is given. So in set-up, the last write names the phase.
 */
function setUpPhase(address: number): Phase | undefined {
  const { nonce, encrypt, decrypt, tag, finish } = AEAD_REGISTERS;
  if (address < nonce.address) return 'key';
  if (address < encrypt.address) return 'nonce';
  if (address <= decrypt.address) return 'oneTimeKey';
  return address >= tag.address && address < finish.address ? 'tag' : undefined;
}

function extend(ranges: Range[], cycle: number): void {
  const last = ranges.at(-1);
  if (last?.end === cycle) last.end++;
  else ranges.push({ start: cycle, end: cycle + 1 });
}

/** Of a recording of the whole vector. */
export function timelineOf({ firstCycle, sampleCount, watched }: Description): Timeline {
  const timeline: Timeline = { messages: [], phases: [], busy: { bus: [], cipher: [], poly: [] } };
  const { messages, phases, busy } = timeline;
  let written: Phase | undefined;
  for (let sample = 0; sample < sampleCount; sample++) {
    const cycle = firstCycle + sample;
    // Before the first edge the host offers the key's first word, at address 0.
    const before = (signal: string): number => watched[WATCHED.indexOf(signal)]?.[sample - 1] ?? 0;
    const after = (signal: string): number => watched[WATCHED.indexOf(signal)]?.[sample] ?? 0;
    const [taken, address] = [after(bus.dValid) === 1, before(bus.aAddress)];
    if (taken && address === AEAD_REGISTERS.key.address)
      messages.push({ start: cycle, end: cycle, decrypt: false, origin: cycle });
    const message = messages.at(-1);
    if (!message) throw new Error('The recording does not begin with a key.');
    message.end++;
    if (taken) written = before(bus.aOpcode) === GET ? undefined : setUpPhase(address);
    if (taken && written === 'oneTimeKey') {
      message.origin = cycle + 1;
      message.decrypt = address === AEAD_REGISTERS.decrypt.address;
    }

    const current = written ?? (AEAD_PHASES[after(phase)] as Phase);
    if (taken && current === 'oneTimeKey' && !written && address !== AEAD_REGISTERS.finish.address)
      message.earlyWord = { cycle, of: address === AEAD_REGISTERS.aad.address ? 'AAD' : 'text' };
    const last = phases.at(-1);
    if (last?.phase === current) last.end++;
    else
      phases.push({ phase: current, message: messages.length - 1, start: cycle, end: cycle + 1 });

    if (taken) extend(busy.bus, cycle);
    if (after(state.round) > before(state.round)) extend(busy.cipher, cycle);
    if (after(poly.stepsLeft) + before(poly.stepsLeft) > 0) extend(busy.poly, cycle);
  }
  return timeline;
}

/** Such as “2: decrypt”. */
export function messageTitle({ messages }: Timeline, place: number): string {
  return `${place + 1}: ${messages[place]?.decrypt ? 'decrypt' : 'encrypt'}`;
}

export function operationOf(message: MessageSpan | undefined): string {
  return message?.decrypt ? 'decryption' : 'encryption';
}
