/** Who finishes when, and what that shows. */
import type { Design } from '../../hdl/catalogue.ts';
import { clockOf, cyclesOf, nanosecondsOf } from './course.ts';
import type { Clock, Mode } from './course.ts';
import { operationCount } from '../moments/work.ts';
import { listed } from '../ui/listed.ts';
import { cycleCount, duration, whole } from './words.ts';

export interface Result {
  design: Design;
  clock: Clock;
  cycles: number;
  nanoseconds: number;
}

/** `fastCycle` is the one in which the message's last byte came out. */
export function resultOf(design: Design, fastCycle: number): Result {
  const clock = clockOf(design);
  return {
    design,
    clock,
    cycles: cyclesOf(clock, fastCycle),
    nanoseconds: nanosecondsOf(clock, fastCycle),
  };
}

export function score({ cycles, nanoseconds }: Result, mode: Mode): number {
  return mode === 'cycle' ? cycles : nanoseconds;
}

export function ranked(results: readonly Result[], mode: Mode): Result[] {
  return [...results].sort((a, b) => score(a, mode) - score(b, mode));
}

/** From 1. A dead heat shares a place. */
export function placeOf(result: Result, results: readonly Result[], mode: Mode): number {
  return 1 + results.filter((other) => score(other, mode) < score(result, mode)).length;
}

/** The pair in which the design with fewer cycles loses by most, if any does. */
function upset(
  results: readonly Result[],
): { fewer: Result; faster: Result; factor: number } | undefined {
  return results
    .flatMap((fewer) =>
      results.map((faster) => ({ fewer, faster, factor: fewer.nanoseconds / faster.nanoseconds })),
    )
    .filter(({ fewer, faster, factor }) => fewer.cycles < faster.cycles && factor > 1)
    .sort((a, b) => b.factor - a.factor)[0];
}

function longer(factor: number): string {
  if (factor >= 1.5) return `${factor.toFixed(1)} times as long`;
  return factor < 1.01 ? 'slightly longer' : `${Math.round(100 * (factor - 1))}% longer`;
}

function adderLesson(results: readonly Result[]): string | undefined {
  const designs = results.flatMap(({ design }) =>
    design.family === 'sequential' && design.units === 4 ? [design] : [],
  );
  if (designs.length < results.length) return undefined;
  designs.sort((a, b) => b.adderWidth - a.adderWidth);
  const widths = listed(designs.map(({ adderWidth }) => adderWidth));
  return `Adders of ${widths} bits need ${listed(designs.map(operationCount))} operations a round, on much the same clock.`;
}

function maskingLesson(results: readonly Result[]): string | undefined {
  const order = ranked(results, 'time');
  const masked = order.filter(({ design }) => design.family === 'masked');
  const plain = order.find(({ design }) => design.family !== 'masked');
  if (!plain || masked.length === 0) return undefined;
  const factors = masked.map(({ nanoseconds }) => (nanoseconds / plain.nanoseconds).toFixed(1));
  const ids = listed(masked.map(({ design }) => design.id));
  return `Masked carries move a bit at a time: ${ids} ${masked.length === 1 ? 'takes' : 'take'} ${listed(factors)} times as long as ${plain.design.id}.`;
}

/** What makes a race no test of architecture alone. */
function unlikeness(results: readonly Result[]): string {
  const differ = (read: (result: Result) => unknown): boolean =>
    new Set(results.map(read)).size > 1;
  const unlike = [
    ...(differ(({ clock }) => clock.part) ? ['FPGAs'] : []),
    ...(differ(({ design }) => design.rounds) ? ['rounds'] : []),
  ];
  return unlike.length > 0 ? ` Their ${listed(unlike)} differ.` : '';
}

export function verdict(results: readonly Result[]): string {
  return lesson(results) + unlikeness(results);
}

function lesson(results: readonly Result[]): string {
  const found = upset(results);
  if (found) {
    const { fewer, faster, factor } = found;
    return `Fewer cycles is not faster: ${fewer.design.id} needs ${cycleCount(fewer.clock, fewer.cycles)} to ${faster.design.id}’s ${whole(faster.cycles)}, yet takes ${longer(factor)}.`;
  }
  const order = ranked(results, 'time');
  const [first, last] = [order[0], order.at(-1)];
  if (!first || !last) return '';
  return (
    adderLesson(results) ??
    maskingLesson(results) ??
    `Here the clocks upset no ranking: ${first.design.id} takes ${duration(first.nanoseconds)}, and ${last.design.id} ${duration(last.nanoseconds)}.`
  );
}
