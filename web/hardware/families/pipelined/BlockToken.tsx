import { memo, useContext, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { ReactNode, RefObject } from 'react';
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

/**
 * Keys for the tokens of hardware that has `places` for blocks. A block keeps its key, and after a
 * far seek other blocks take over the same elements. They are sorted, so that React never reorders
 * an element while it is animating.
 */
export function keyed<Token extends { block: number }>(
  tokens: Token[],
  places: number,
): [key: number, token: Token][] {
  const blocks = tokens.map(({ block }) => block);
  // One to spare, so that the block that arrives is not given the element of the one that leaves.
  const keys = Math.max(places, Math.max(...blocks) - Math.min(...blocks) + 1) + 1;
  return tokens
    .map((token): [number, Token] => [token.block % keys, token])
    .sort(([left], [right]) => left - right);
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

interface TravelProps extends Pick<BlockTokenProps, 'block' | 'stop' | 'layout'> {
  element: RefObject<SVGGElement | null>;
  motionMs: number;
}

/** Moves a token along the wires when its block's stop changes. Fast playback does without it. */
function Travel({
  element,
  block,
  stop,
  layout: { positionOf, route },
  motionMs,
}: TravelProps): null {
  const previous = useRef({ block, stop });

  const travel = useEffectEvent((from: number, to: number) => {
    if (from === to) return undefined;
    const points = [positionOf(from), ...route(from, to), positionOf(to)];
    return element.current?.animate(along(points), { duration: motionMs, easing: 'ease-in-out' });
  });
  useLayoutEffect(() => {
    const from = previous.current;
    const animation = from.block === block ? travel(from.stop, stop) : undefined;
    previous.current = { block, stop };
    return () => animation?.cancel();
  }, [block, stop]);
  return null;
}

/** A numbered block at its stop. */
export const BlockToken = memo(function BlockToken({
  block,
  stop,
  look,
  radius,
  layout,
}: BlockTokenProps): ReactNode {
  const { motionMs } = useContext(SchematicContext);
  const element = useRef<SVGGElement>(null);

  return (
    <g
      ref={element}
      className="tone-block"
      transform={`translate(${layout.positionOf(stop).join(' ')})`}
      pointerEvents="none"
      data-block={block}
    >
      <Capsule block={block} look={look} radius={radius} />
      {motionMs > 0 && <Travel {...{ element, block, stop, layout, motionMs }} />}
    </g>
  );
});
