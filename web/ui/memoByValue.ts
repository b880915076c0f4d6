import { memo } from 'react';
import type { FunctionComponent, NamedExoticComponent } from 'react';

const isRecord = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

// These run hundreds of times in an animation frame, so they allocate nothing.
function equal(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (Array.isArray(left)) return Array.isArray(right) && equalItems(left, right);
  return isRecord(left) && isRecord(right) && equalFields(left, right);
}

function equalItems(left: unknown[], right: unknown[]): boolean {
  if (left.length !== right.length) return false;
  for (let index = 0; index < left.length; index++)
    if (!equal(left[index], right[index])) return false;
  return true;
}

function equalFields<Fields extends object>(left: Fields, right: Fields): boolean {
  for (const name in right) if (!equal(left[name], right[name])) return false;
  for (const name in left) if (!(name in right)) return false;
  return true;
}

/**
 * `memo`, with arrays and plain objects compared by their contents. Most of a diagram is the same
 * from frame to frame, so give a part the few values that it shows, and not a whole snapshot.
 */
export function memoByValue<Props extends object>(
  component: FunctionComponent<Props>,
): NamedExoticComponent<Props> {
  return memo(component, equalFields);
}
