/** Hit testing for a plot whose marks are too close together for each to have its own target. */
import { useRef, useState } from 'react';
import type { DOMAttributes, PointerEvent } from 'react';
import type { Box } from '../../ui/glyphs.tsx';
import { overlaps } from './placeLabels.ts';
import type { Position } from './placeLabels.ts';

export interface Pressable<T> {
  item: T;
  at: Position;
  label?: Box | undefined;
}

/** A press this near a mark is meant for it, even over a label. */
const ON_MARK = 12;
const REACH = 32;
/** A press that moves further is a drag. */
export const MIN_DRAG = 8;

/**
 * The nearest mark, or the one whose label is pressed. Repeated presses cycle through marks in one
 * place.
 */
function pressedAt<T>(
  marks: readonly Pressable<T>[],
  [x, y]: Position,
  current?: T,
): Pressable<T> | undefined {
  const distance = ({ at }: Pressable<T>): number => Math.hypot(at[0] - x, at[1] - y);
  const least = Math.min(...marks.map(distance));
  const labelled = marks.find(
    ({ label }) => label && overlaps(label, { x, y, width: 0, height: 0 }),
  );
  if (labelled && least > ON_MARK) return labelled;
  if (least > REACH) return undefined;
  const nearest = marks.filter((mark) => distance(mark) < least + 0.01);
  return nearest[(nearest.findIndex(({ item }) => item === current) + 1) % nearest.length];
}

/** In the units of the element that has the handler. */
export function pointerPosition({
  clientX,
  clientY,
  currentTarget,
}: PointerEvent<SVGGraphicsElement>): Position {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
    currentTarget.getScreenCTM()?.inverse(),
  );
  return [x, y];
}

/** Handlers for the group that holds the marks, and what a mouse would choose. Each mark's own button serves the keyboard. */
export function useNearestPress<T>(
  marks: readonly Pressable<T>[],
  current: T | undefined,
  onPress: (item: T | undefined) => void,
): [DOMAttributes<SVGGElement>, hovered: T | undefined] {
  const start = useRef<Position>(undefined);
  const [hovered, setHovered] = useState<T>();
  const handlers: DOMAttributes<SVGGElement> = {
    onPointerDown: (event) => {
      start.current = event.button === 0 ? pointerPosition(event) : undefined;
    },
    // Uses pointerup, since a browser snaps a touch's click to a nearby button.
    onPointerUp: (event) => {
      const [from, to] = [start.current, pointerPosition(event)];
      start.current = undefined;
      if (from && Math.hypot(to[0] - from[0], to[1] - from[1]) < MIN_DRAG)
        onPress(pressedAt(marks, from, current)?.item);
    },
    // Only a screen reader's click, whose `detail` is 0, is let through to a mark's button.
    onClickCapture: (event) => event.detail > 0 && event.stopPropagation(),
    onPointerMove: (event) => {
      const isPointing = event.pointerType === 'mouse' && event.buttons === 0;
      setHovered(isPointing ? pressedAt(marks, pointerPosition(event))?.item : undefined);
    },
    onPointerLeave: () => setHovered(undefined),
  };
  return [handlers, hovered];
}
