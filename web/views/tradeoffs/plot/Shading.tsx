import type { ReactNode } from 'react';
import type { Box } from '../../../ui/glyphs.tsx';
import type { Scale } from '../Axes.tsx';
import type { Bound } from '../limits.ts';
import type { Metric } from '../metrics.ts';
import { horizontalRule, verticalRule } from '../rules.ts';

/** The stretch of an axis, in pixels, that its bound rules out. */
export function ruledOut(
  bounds: readonly Bound[],
  metric: Metric,
  scale: Scale,
): [edge: number, end: number] | undefined {
  const bound = bounds.find((other) => other.metric.id === metric.id);
  const [low = 0, high = 0] = scale.range();
  return bound && [scale.copy().clamp(true)(bound.value), metric.better === 'lower' ? high : low];
}

export function Shading({
  area,
  across,
  up,
  labels,
}: {
  area: Box;
  across?: [number, number];
  up?: [number, number];
  labels: readonly Box[];
}): ReactNode {
  const [right, bottom] = [area.x + area.width, area.y + area.height];
  return (
    <>
      <g className="ruled-out">
        {across && <path d={`M${across[0]} ${area.y}H${across[1]}V${bottom}H${across[0]}z`} />}
        {up && <path d={`M${area.x} ${up[0]}V${up[1]}H${right}V${up[0]}z`} />}
      </g>
      {across && <path className="limit" d={verticalRule(across[0], area, labels)} />}
      {up && <path className="limit" d={horizontalRule(up[0], area, labels)} />}
    </>
  );
}
