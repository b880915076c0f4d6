import type { Design } from '../../core/design.ts';
import { BLOCK_BYTES } from '../../core/simulation/stimulus.ts';
import { sceneIn } from '../../ui/deck/scenes.ts';
import type { Query } from '../../ui/query.ts';
import { choiceParam, flagParam, integerParam, listParam } from '../../ui/params.ts';
import { STIMULUS_PARAMS } from '../../hardware/inputs/stimulusParams.ts';
import { clockOf } from './clocks.ts';
import type { ClockSource } from './clocks.ts';
import { positionOf } from './timeBase.ts';
import type { TimeBase, Mode } from './timeBase.ts';
import { findListed } from '../../hardware/designs.ts';

export const FEWEST_LANES = 2;
export const MOST_LANES = 4;
export const MESSAGE_BYTES = 256;
/** A position past the end of the first race, which means its end. */
export const PAIR_END = 99_999;

export interface Preset {
  title: string;
  designs: string[];
  by: Mode;
}

/** Its two rankings are each other's reverse, and unroll-4 loses to unroll-2 with fewer cycles of either clock. */
const REVERSAL: Preset = {
  title: 'Cycles or time?',
  designs: ['unroll-20', 'unroll-4', 'unroll-2', 'pipe-4'],
  by: 'time',
};

export const PRESETS: readonly Preset[] = [
  REVERSAL,
  { title: 'Narrow adders', designs: ['seq8-4qr', 'seq16-4qr', 'seq32-4qr'], by: 'cycle' },
  { title: 'Unrolling', designs: ['unroll-2', 'unroll-4', 'unroll-10', 'unroll-20'], by: 'cycle' },
  {
    title: 'Four families',
    designs: ['seq32-4qr', 'comb-4qr', 'unroll-20', 'pipe-21'],
    by: 'time',
  },
  { title: 'One unit or four', designs: ['comb-1qr', 'comb-4qr'], by: 'cycle' },
  { title: 'Masking', designs: ['seq32-4qr', 'ti-4qr', 'lc-4qr'], by: 'time' },
  { title: 'Pfau’s cores', designs: ['pfau-reg-8', 'pfau-mem-8', 'pfau-pipe-8'], by: 'cycle' },
  { title: 'A wider port', designs: ['pipe-21', 'pipe-21-wide'], by: 'cycle' },
  { title: 'Prefix adders', designs: ['ti-4qr', 'ti-prefix-4qr'], by: 'cycle' },
  { title: 'With a tag', designs: ['comb-4qr', 'aead'], by: 'cycle' },
];

/** Cycles or nanoseconds a second. */
export const SPEEDS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 10_000, 100_000, 1_000_000];
const USUAL_SPEED: Record<Mode, number> = { cycle: 5, time: 100 };
const LONGEST_BLOCK_SECONDS = 160;
const FAST_BLOCK_SECONDS = 15;

/** Slow enough to follow each cycle, unless one block would then take minutes. */
export function usualSpeed(designs: readonly Design[], { mode, source }: TimeBase): number {
  const steadyBlock = (design: Design): number =>
    positionOf(clockOf(design, source), mode, BLOCK_BYTES * design.figures.cyclesPerByte);
  const block = Math.max(...designs.map(steadyBlock));
  if (block / USUAL_SPEED[mode] <= LONGEST_BLOCK_SECONDS) return USUAL_SPEED[mode];
  return SPEEDS.find((speed) => block / speed <= FAST_BLOCK_SECONDS) ?? Math.max(...SPEEDS);
}

function canRace(ids: string[]): boolean {
  return (
    ids.length >= FEWEST_LANES &&
    ids.length <= MOST_LANES &&
    new Set(ids).size === ids.length &&
    ids.every(findListed)
  );
}

export const RACE_PARAMS = {
  designs: listParam(REVERSAL.designs, canRace),
  by: choiceParam<Mode>(REVERSAL.by, ['cycle', 'time']),
  /** If any design has no published clock, all use the measured ones. */
  clocks: choiceParam<ClockSource>('published', ['published', 'measured']),
  at: integerParam(0, 0, Number.MAX_SAFE_INTEGER),
  /** 0 is the usual speed. */
  speed: choiceParam<number>(0, SPEEDS),
  /** Gives the cycles from the start, and hides the times until the race ends. */
  ask: flagParam(),
};

/** The first race has fixed designs and inputs, so a link that gives any is for the full one. */
export function sceneOf(query: Query): 'pair' | 'lanes' {
  const hasInputs = !query.scene && STIMULUS_PARAMS.some((name) => name in query);
  return hasInputs ? 'lanes' : sceneIn(query, ['pair', 'lanes'], RACE_PARAMS);
}
