/** What a link into the Architectures view must say, since that view has defaults of its own. */
import type { Query } from '../ui/address.ts';

/** Which of a design's units or cores a signal or an instance lies in, from 0. */
export function unitIndex(name: string): number | undefined {
  const index = /gen_(?:unit|core)\[(\d+)\]/.exec(name)?.[1];
  return index === undefined ? undefined : Number(index);
}

/** Draws the unit that holds a signal or an instance. */
export function unitQuery(name: string): Query {
  const index = unitIndex(name);
  return index === undefined ? {} : { unit: String(index + 1) };
}

/** Opens a register's value, beside the unit that holds it. */
export function registerQuery(register: string): Query {
  return { ...unitQuery(register), panel: 'register', register };
}
