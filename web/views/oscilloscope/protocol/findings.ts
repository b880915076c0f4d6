/** A t-test read phase by phase. */
import { orderOf } from '../../../ui/plots/lanes.ts';
import { holds } from '../../../ui/plots/viewport.ts';
import type { Assessment } from '../../../core/power/experiment.ts';
import { messageTitle, PHASE_TITLES } from '../../../core/power/timeline.ts';
import type { Phase, Timeline } from '../../../core/power/timeline.ts';
import type { Order } from '../../../core/statistics/result.ts';
import { range } from '../../../core/range.ts';
import type { Acquisition } from '../useAcquisitions.ts';
import { leaks, ORDER_WORDS, testOf, verdictText } from '../captions.ts';
import { counted } from '../../../core/text/numbers.ts';

export interface PhaseFinding {
  phase: Phase;
  /** The largest |t| in it, over all messages. */
  peak: number;
  /** Those of the test's leaking cycles that lie in it. */
  leaking: number[];
}

export function findingsOf(
  { phases }: Timeline,
  { result }: Assessment,
  order: Order,
): PhaseFinding[] {
  const { t, leakingSamples } = orderOf(result, order) ?? {};
  const leaking = new Set(leakingSamples);
  const size = (cycle: number): number => Math.abs(t?.[cycle - result.firstSample] ?? 0) || 0;
  return (Object.keys(PHASE_TITLES) as Phase[]).map((phase) => {
    const cycles = phases
      .filter((span) => span.phase === phase)
      .flatMap(({ start, end }) => range(end - start).map((offset) => start + offset));
    return {
      phase,
      peak: Math.max(0, ...cycles.map(size)),
      leaking: cycles.filter((cycle) => leaking.has(cycle)),
    };
  });
}

function phaseAt({ phases }: Timeline, cycle: number): Timeline['phases'][number] | undefined {
  return phases.find((span) => holds(span, cycle));
}

/** Such as “AAD phase (2: decrypt)”. */
export function placeText(timeline: Timeline, cycle: number): string {
  const span = phaseAt(timeline, cycle);
  if (!span) return '';
  const early = timeline.messages[span.message]?.earlyWord;
  const aside =
    early?.cycle === cycle ? `. The bus already takes the first word of ${early.of}.` : '';
  return `${PHASE_TITLES[span.phase]} phase (${messageTitle(timeline, span.message)})${aside}`;
}

export function protocolVerdict(
  acquisition: Acquisition,
  order: Order,
  timeline: Timeline,
  findings: PhaseFinding[],
): string {
  const first = Math.min(...findings.flatMap(({ leaking }) => leaking));
  const [onset, top] = [first, testOf(acquisition, order)?.peak?.sample ?? NaN].map((cycle) => {
    const phase = phaseAt(timeline, cycle)?.phase;
    return phase && (phase === 'aad' ? PHASE_TITLES.aad : PHASE_TITLES[phase].toLowerCase());
  });
  if (!leaks(acquisition, order) || !onset) return verdictText(acquisition, order);
  const starts = onset === top ? 'starts' : `starts in the ${onset} phase,`;
  return `At ${counted(acquisition.tracesDone, 'trace')}, ${ORDER_WORDS[order]}-order leakage ${starts} and peaks in the ${top} phase.`;
}
