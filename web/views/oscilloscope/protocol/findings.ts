/** Sentences about a t-test that is read phase by phase. */
import type { PhaseFinding } from '../../../core/power/phaseFindings.ts';
import { messageTitle, phaseAt } from '../../../core/power/timeline.ts';
import type { Timeline } from '../../../core/power/timeline.ts';
import type { Order } from '../../../core/statistics/result.ts';
import type { Acquisition } from '../../../hardware/acquisitions/useAcquisitions.ts';
import { leaks, ORDER_WORDS, testOf, verdictText } from '../captions.ts';
import { counted } from '../../../core/text/numbers.ts';

/** Such as “AAD phase (2: decrypt)”. */
export function placeText(timeline: Timeline, cycle: number): string {
  const span = phaseAt(timeline, cycle);
  if (!span) return '';
  const early = timeline.messages[span.message]?.earlyWord;
  const aside =
    early?.cycle === cycle ? `. The bus already takes the first word of ${early.of}.` : '';
  return `${span.title} phase (${messageTitle(timeline, span.message)})${aside}`;
}

export function protocolVerdict(
  acquisition: Acquisition,
  order: Order,
  timeline: Timeline,
  findings: PhaseFinding[],
): string {
  const first = Math.min(...findings.flatMap(({ leaking }) => leaking.slice(0, 1)));
  const [onset, top] = [first, testOf(acquisition, order)?.peak?.sample ?? NaN].map((cycle) => {
    const title = phaseAt(timeline, cycle)?.title;
    return title === title?.toUpperCase() ? title : title?.toLowerCase();
  });
  if (!leaks(acquisition, order) || !onset) return verdictText(acquisition, order);
  const starts = onset === top ? 'starts' : `starts in the ${onset} phase,`;
  return `At ${counted(acquisition.tracesDone, 'trace')}, ${ORDER_WORDS[order]}-order leakage ${starts} and peaks in the ${top} phase.`;
}
