import { memo } from 'react';
import type { FunctionComponent, NamedExoticComponent } from 'react';

function equal(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (!Array.isArray(left) || !Array.isArray(right) || left.length !== right.length) return false;
  return left.every((item, index) => equal(item, right[index]));
}

/** `memo`, with arrays compared by their items. Most of a diagram is the same from frame to frame. */
export function memoByValue<Props extends object>(
  component: FunctionComponent<Props>,
): NamedExoticComponent<Props> {
  return memo(component, (before, after) => equal(Object.entries(before), Object.entries(after)));
}
