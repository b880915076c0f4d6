/** Which phase of which message each cycle of a test vector belongs to, read from the design's signals. */
import type { Description } from '../../../build/power/power.js';
import { AEAD_PHASES, AEAD_REGISTERS } from '../../../hdl/catalogue/designs/aead.ts';
import type { AEAD_WATCHED, AeadPhase } from '../../../hdl/catalogue/designs/aead.ts';
import type { Range } from '../trace-files/container.ts';
import { positionsOf } from './positions.ts';

type Watched = keyof typeof AEAD_WATCHED;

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

export type MessageSpan = Description['messages'][number] & {
  /** The bus takes the first word after the start at once, and holds it until the core is ready. */
  earlyWord?: { cycle: number; of: 'AAD' | 'text' };
};

/** All in cycles. The phases tile the trace, and so do the messages. */
export interface Timeline {
  messages: MessageSpan[];
  phases: PhaseSpan[];
  /** When the bus takes a request, ChaCha20 does a round, and Poly1305 multiplies. */
  busy: Record<Unit, Range[]>;
}

/**
 * A word reaches the bus's register a cycle before it reaches the core, and the core has no phase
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

/** Of a recording of the whole vector. In a design that watches no `phase`, each message is one phase. */
export function timelineOf({ firstCycle, watched, messages: spans }: Description): Timeline {
  const messages: MessageSpan[] = spans.map((span) => ({ ...span }));
  const timeline: Timeline = { messages, phases: [], busy: { bus: [], cipher: [], poly: [] } };
  const { phases, busy } = timeline;
  let written: Phase | undefined;
  for (const [place, message] of messages.entries()) {
    for (let cycle = message.start; cycle < message.end; cycle++) {
      // Before the first edge the host offers the key's first word, at address 0.
      const before = (signal: Watched): number => watched[signal]?.[cycle - firstCycle - 1] ?? 0;
      const after = (signal: Watched): number => watched[signal]?.[cycle - firstCycle] ?? 0;
      const [taken, address] = [after('answered') === 1, before('address')];
      if (taken) written = before('opcode') === GET ? undefined : setUpPhase(address);

      const phase = written ?? (watched.phase ? (AEAD_PHASES[after('phase')] as Phase) : 'message');
      if (taken && phase === 'oneTimeKey' && !written && address !== AEAD_REGISTERS.finish.address)
        message.earlyWord = { cycle, of: address === AEAD_REGISTERS.aad.address ? 'AAD' : 'text' };
      const last = phases.at(-1);
      if (last?.phase === phase && last.message === place) last.end++;
      else phases.push({ phase, message: place, start: cycle, end: cycle + 1 });

      if (taken) extend(busy.bus, cycle);
      if (after('round') > before('round')) extend(busy.cipher, cycle);
      if (after('polyStepsLeft') + before('polyStepsLeft') > 0) extend(busy.poly, cycle);
    }
  }
  return timeline;
}

/** The same along a plot's axis, which with a probe counts samples. */
export function placedTimeline(
  { messages, phases, busy }: Timeline,
  description: Description,
): Timeline {
  const placed = <Span extends Range>(spans: Span[]): Span[] =>
    spans.map((span) => ({ ...span, ...positionsOf(description, span) }));
  return {
    messages: placed(messages),
    phases: placed(phases),
    busy: { bus: placed(busy.bus), cipher: placed(busy.cipher), poly: placed(busy.poly) },
  };
}

/** Such as “2: decrypt”. */
export function messageTitle({ messages }: Timeline, place: number): string {
  return `${place + 1}: ${messages[place]?.decrypt ? 'decrypt' : 'encrypt'}`;
}

export function operationOf(message: MessageSpan | undefined): string {
  return message?.decrypt ? 'decryption' : 'encryption';
}
