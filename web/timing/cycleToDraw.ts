import { scheduleOf } from '../engine/figures.ts';
import type { Domain } from './domain.ts';
import { withoutBit } from './words.ts';

/** A ripple design shows all four of a unit's words only as it loads them. */
const FIRST_LOAD_CYCLE = 2;
const FIRST_ADDITION_CYCLE = 18;
/** The prefix design shows a whole tree, and both results, as it takes a sum. */
const FIRST_PREFIX_SUM_CYCLE = 13;
/** This many cycles before the first word, the final adders are still rippling. */
const FINAL_ADDITION_LEAD = 12;

/** A masked schematic's lanes show only what is at work, so it is drawn while the path's end is. */
export function cycleToDraw({ design, path }: Domain): number {
  if (design.family !== 'masked') return 0;
  const end = withoutBit(path.at(-1)?.signal);
  const [firstWord = 0] = scheduleOf(design).firstPeriod;
  if (end.startsWith('u_encrypt')) return firstWord - 1;
  if (design.adder === 'prefix') return FIRST_PREFIX_SUM_CYCLE;
  if (design.roles.data.units.some(({ registers }) => registers.includes(end)))
    return FIRST_LOAD_CYCLE;
  return end.includes('gen_final') ? firstWord - FINAL_ADDITION_LEAD : FIRST_ADDITION_CYCLE;
}
