import { memo, useContext, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { Label } from '../../../ui/glyphs.tsx';
import type { Point } from '../../../ui/glyphs.tsx';
import { SchematicContext } from '../../schematic/context.ts';
import type { PipelineLayout } from './layout.ts';

interface BlockTokenProps {
  block: number;
  /** Its place on the way through the pipeline. */
  stop: number;
  look: 'waiting' | 'inside' | 'followed';
  radius: number;
  layout: Pick<PipelineLayout, 'positionOf' | 'route'>;
}

/** Keyframes that cover a path at an even pace. */
function along(points: Point[]): Keyframe[] {
  let length = 0;
  const distances = points.map(([x, y], index) => {
    const [previousX, previousY] = points[index - 1] ?? [x, y];
    return (length += Math.hypot(x - previousX, y - previousY));
  });
  return points.map(([x, y], index) => ({
    transform: `translate(${x}px, ${y}px)`,
    offset: (distances[index] ?? 0) / length,
  }));
}

const Capsule = memo(function Capsule({
  block,
  look,
  radius,
}: Pick<BlockTokenProps, 'block' | 'look' | 'radius'>): ReactNode {
  const digits = String(block).length;
  const halfWidth = Math.max(radius, 6 * digits + 3);
  return (
    <>
      {look === 'followed' && (
        <rect
          className="part"
          x={-halfWidth - 5}
          y={-radius - 5}
          width={2 * halfWidth + 10}
          height={2 * radius + 10}
          rx={radius + 5}
        />
      )}
      <rect
        className={look === 'waiting' ? 'part' : 'solid'}
        x={-halfWidth}
        y={-radius}
        width={2 * halfWidth}
        height={2 * radius}
        rx={radius}
      />
      <Label
        className={look === 'waiting' ? 'strong' : 'strong inverse'}
        fontSize={radius > 20 && digits < 3 ? 28 : 18}
      >
        {block}
      </Label>
    </>
  );
});

/** A numbered block, which is animated along the wires when its stop changes. */
export const BlockToken = memo(function BlockToken({
  block,
  stop,
  look,
  radius,
  layout: { positionOf, route },
}: BlockTokenProps): ReactNode {
  const { motionMs } = useContext(SchematicContext);
  const element = useRef<SVGGElement>(null);
  const previous = useRef(stop);

  const travel = useEffectEvent((from: number, to: number) => {
    if (from === to || motionMs === 0) return undefined;
    const points = [positionOf(from), ...route(from, to), positionOf(to)];
    return element.current?.animate(along(points), { duration: motionMs, easing: 'ease-in-out' });
  });
  useLayoutEffect(() => {
    const animation = travel(previous.current, stop);
    previous.current = stop;
    return () => animation?.cancel();
  }, [stop]);

  return (
    <g
      ref={element}
      className="tone-block"
      transform={`translate(${positionOf(stop).join(' ')})`}
      pointerEvents="none"
      data-block={block}
    >
      <Capsule block={block} look={look} radius={radius} />
    </g>
  );
});
