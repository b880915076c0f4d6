import { messageCycles } from '../../engine/schedule.ts';
import { formatNumber, rounded } from '../../ui/numbers.ts';
import { latencyNs } from '../points.ts';
import type { Point } from '../points.ts';
import { MEASURES } from './measures.ts';

/** Who wins at this length, and what holds the winner back. */
export function lengthSentence(points: readonly Point[], bytes: number): string {
  const [winner] = [...points].sort((a, b) => latencyNs(a, bytes) - latencyNs(b, bytes));
  if (!winner) return 'None of these designs has a clock rate on this part.';
  const { design, schedule, fastMhz } = winner;
  const { setUp, fill, stall, output, total } = messageCycles(schedule, bytes);
  const opening = `At ${formatNumber(bytes)} B, ${design.id} leads with ${rounded(MEASURES.throughput.of(winner, bytes))} Mb/s.`;
  const share = (cycles: number): string => `${Math.round((100 * cycles) / total)}% of its time`;
  const most = Math.max(setUp + fill, stall, output);
  if (most === setUp + fill) return `${opening} Set-up and fill take ${share(most)}.`;
  if (most === stall) return `${opening} Its port waits for keystream for ${share(stall)}.`;
  const bits = design.protocol.wordBits;
  return `${opening} Its port caps it at ${bits} bits × ${rounded(fastMhz)} MHz = ${rounded(bits * fastMhz)} Mb/s.`;
}
