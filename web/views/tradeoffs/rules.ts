/**
 * Lines across a plot, with gaps for its labels, so that dragging a line need not move the labels.
 */
import type { Box } from '../../ui/glyphs.tsx';

type Span = [from: number, to: number];

const CLEARANCE = 2;

/** What is left of a span with the gaps taken out. */
function spansAround([start, end]: Span, gaps: Span[]): Span[] {
  const spans: Span[] = [];
  let from = start;
  for (const [low, high] of gaps.toSorted(([a], [b]) => a - b)) {
    spans.push([from, Math.min(low, end)]);
    from = Math.max(from, high);
  }
  spans.push([from, end]);
  return spans.filter(([low, high]) => low < high);
}

function spansDown(x: number, area: Box, labels: readonly Box[]): Span[] {
  const inTheWay = labels.filter(
    (label) => x >= label.x - CLEARANCE && x <= label.x + label.width + CLEARANCE,
  );
  return spansAround(
    [area.y, area.y + area.height],
    inTheWay.map(({ y, height }) => [y, y + height]),
  );
}

function transposed({ x, y, width, height }: Box): Box {
  return { x: y, y: x, width: height, height: width };
}

/** As an SVG path. */
export function verticalRule(x: number, area: Box, labels: readonly Box[]): string {
  return spansDown(x, area, labels)
    .map(([from, to]) => `M${x} ${from}V${to}`)
    .join('');
}

export function horizontalRule(y: number, area: Box, labels: readonly Box[]): string {
  return spansDown(y, transposed(area), labels.map(transposed))
    .map(([from, to]) => `M${from} ${y}H${to}`)
    .join('');
}
