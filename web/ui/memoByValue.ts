import { memo } from 'react';
import type { FunctionComponent, NamedExoticComponent } from 'react';

function equal(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (!Array.isArray(left) || !Array.isArray(right) || left.length !== right.length) return false;
  for (let index = 0; index < left.length; index++)
    if (!equal(left[index], right[index])) return false;
  return true;
}

/** It runs hundreds of times in an animation frame, so it allocates nothing. */
function equalProps<Props extends object>(before: Props, after: Props): boolean {
  for (const name in after) if (!equal(before[name], after[name])) return false;
  for (const name in before) if (!(name in after)) return false;
  return true;
}

/** `memo`, with arrays compared by their items. Most of a diagram is the same from frame to frame. */
export function memoByValue<Props extends object>(
  component: FunctionComponent<Props>,
): NamedExoticComponent<Props> {
  return memo(component, equalProps);
}
