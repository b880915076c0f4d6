import { messageCycles } from '../../../core/schedule.ts';
import { listed } from '../../../core/text/listed.ts';
import { counted, formatNumber, rounded } from '../../../core/text/numbers.ts';
import { nameWithId } from '../../../core/designNames.ts';
import { hasTwoClocks } from '../clocks.ts';
import { isLimited } from '../limits.ts';
import type { Limits } from '../limits.ts';
import type { DesignPoint } from '../points.ts';
import { MEASURES } from './measures.ts';
import { leaders } from './standings.ts';

/** What takes most of a design's time. */
function bottleneck({ design, schedule, fastMhz }: DesignPoint, bytes: number): string {
  const { setUp, fill, stall, output, total } = messageCycles(schedule, bytes);
  const share = (cycles: number): string => `${Math.round((100 * cycles) / total)}% of its time`;
  const most = Math.max(setUp + fill, stall, output);
  if (most === setUp + fill) return `It spends ${share(most)} before its first output.`;
  if (most === stall) return `Its port waits for keystream for ${share(stall)}.`;
  const bits = design.protocol.wordBits;
  const port = hasTwoClocks(design) ? 'Its port, on the fast clock,' : 'Its port';
  return `${port} limits it to ${bits} bits × ${formatNumber(fastMhz)} MHz = ${rounded(bits * fastMhz)} Mb/s.`;
}

/**
 * Names the fastest of `all` the designs at this length, and then its bottleneck, or the best of
 * those `drawn` if it is not among them.
 */
export function lengthSentence(
  all: readonly DesignPoint[],
  drawn: readonly DesignPoint[],
  limits: Limits,
  bytes: number,
): string {
  const leading = leaders(all, limits, bytes);
  const [leader] = leading;
  if (!leader) return 'No design is within the limits.';
  const rate = (point: DesignPoint): string =>
    `${rounded(MEASURES.throughput.of(point, bytes))} Mb/s`;
  const names = listed(leading.map(({ design }) => nameWithId(design)));
  const scope = isLimited(limits) ? ' within the limits' : '';
  const opening = `For ${counted(bytes, 'byte')}, ${names} ${leading.length > 1 ? 'are' : 'is'} fastest${scope}, at ${rate(leader)}`;
  if (leading.some((point) => drawn.includes(point)))
    return leading.length > 1 ? `${opening}.` : `${opening}. ${bottleneck(leader, bytes)}`;
  const [next] = leaders(drawn, limits, bytes);
  return next
    ? `${opening}. The best drawn here is ${nameWithId(next.design)}, with ${rate(next)}.`
    : `${opening}. Those drawn here are ${scope ? 'outside them' : 'not ranked'}.`;
}
