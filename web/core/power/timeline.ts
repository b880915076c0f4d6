/** Which phase of which message each cycle of a test vector belongs to, read from the design's signals. */
import type { Description } from '../../../build/power/power.js';
import { hasBus } from '../../../hdl/catalogue/design.ts';
import type { DesignSpec } from '../../../hdl/catalogue/design.ts';
import type { Phase, Phases, Unit } from '../../../hdl/catalogue/phases.ts';
import type { Range } from '../trace-files/container.ts';
import { busReader } from './busPhases.ts';
import type { EarlyWord } from './busPhases.ts';
import { positionsOf } from './positions.ts';

export interface PhaseSpan extends Range {
  /** Its name. */
  phase: string;
  title: string;
  /** From 0. */
  message: number;
}

export type MessageSpan = Description['messages'][number] & { earlyWord?: EarlyWord };

interface BusyUnit extends Pick<Unit, 'name' | 'title'> {
  busy: Range[];
}

/** All in cycles. The phases tile the trace, and so do the messages. */
export interface Timeline {
  /** The design's phases, in order, even those that this trace skips. */
  order: Phase[];
  messages: MessageSpan[];
  phases: PhaseSpan[];
  units: BusyUnit[];
}

const WHOLE_MESSAGE: Phase = { name: 'message', title: 'Message', value: 0 };
const ONE_PHASE: Phases = { order: [WHOLE_MESSAGE], units: [] };

const IS_BUSY: Record<Unit['busy'], (before: number, after: number) => boolean> = {
  highBefore: (before) => before > 0,
  highAfter: (_, after) => after > 0,
  highEitherSide: (before, after) => before + after > 0,
  rising: (before, after) => after > before,
};

function extend(ranges: Range[], cycle: number): void {
  const last = ranges.at(-1);
  if (last?.end === cycle) last.end++;
  else ranges.push({ start: cycle, end: cycle + 1 });
}

/**
 * Of a recording of the whole vector. An idle cycle belongs to the next phase of its message, or
 * else to the last. In a design that watches no `phase`, each message is one phase.
 */
export function timelineOf(
  design: Pick<DesignSpec, 'phases' | 'protocol'>,
  { firstCycle, watched, messages: spans }: Description,
): Timeline {
  const { order, units: declared } = (watched.phase && design.phases) ?? ONE_PHASE;
  const messages: MessageSpan[] = spans.map((span) => ({ ...span }));
  const units = declared.map((unit) => ({ unit, busy: [] as Range[] }));
  const phases: PhaseSpan[] = [];
  const readBus = watched.phase && hasBus(design.protocol) ? busReader() : undefined;
  for (const [place, message] of messages.entries()) {
    let { start } = message;
    for (let cycle = message.start; cycle < message.end; cycle++) {
      // Before the first edge a bus's host offers the key's first word, at address 0.
      const before = (signal: string): number => watched[signal]?.[cycle - firstCycle - 1] ?? 0;
      const after = (signal: string): number => watched[signal]?.[cycle - firstCycle] ?? 0;
      for (const { unit, busy } of units)
        if (unit.signals.every((signal) => IS_BUSY[unit.busy](before(signal), after(signal))))
          extend(busy, cycle);

      const reported = order.find(({ value }) => value === after('phase'));
      const { written, earlyWord } = readBus?.(before, after, reported?.name) ?? {};
      if (earlyWord) message.earlyWord = { cycle, of: earlyWord };
      const phase = order.find(({ name }) => name === written) ?? reported;
      if (!phase) continue;
      const last = phases.at(-1);
      if (last?.phase === phase.name && last.message === place) last.end = cycle + 1;
      else
        phases.push({
          phase: phase.name,
          title: phase.title,
          message: place,
          start,
          end: cycle + 1,
        });
      start = cycle + 1;
    }
    const last = phases.at(-1);
    if (last) last.end = message.end;
  }
  return {
    order,
    messages,
    phases,
    units: units.map(({ unit: { name, title }, busy }) => ({ name, title, busy })),
  };
}

/** The same along a plot's axis, which with a probe counts samples. */
export function placedTimeline(
  { order, messages, phases, units }: Timeline,
  description: Description,
): Timeline {
  const placed = <Span extends Range>(spans: Span[]): Span[] =>
    spans.map((span) => ({ ...span, ...positionsOf(description, span) }));
  return {
    order,
    messages: placed(messages),
    phases: placed(phases),
    units: units.map((unit) => ({ ...unit, busy: placed(unit.busy) })),
  };
}

/** Such as “2: decrypt”. */
export function messageTitle({ messages }: Timeline, place: number): string {
  return `${place + 1}: ${messages[place]?.decrypt ? 'decrypt' : 'encrypt'}`;
}

export function operationOf(message: MessageSpan | undefined): string {
  return message?.decrypt ? 'decryption' : 'encryption';
}

export function phaseAt({ phases }: Timeline, cycle: number): PhaseSpan | undefined {
  return phases.find(({ start, end }) => cycle >= start && cycle < end);
}
