/** The cycle that is drawn behind a path: one in which the path carries a new value. */
import { pairs } from 'd3-array';
import type { Design } from '../../core/design.ts';
import { defaultMessageBytes } from '../../core/simulation/examples.ts';
import type { Engine } from '../../core/simulation/service.ts';
import { stimulusActions, Simulation } from '../../core/simulation/simulation.ts';
import type { PathElement } from '../../core/figures/measured/types.ts';
import { snapshotAt } from '../../hardware/snapshots/read.ts';
import type { Snapshot } from '../../hardware/snapshots/read.ts';
import { readStimulus } from '../../hardware/inputs/stimulusParams.ts';
import { withoutBit } from './captions.ts';

/** By now an iterative design has loaded its block, and is computing on it. */
const FIRST_OPERATION_CYCLE = 4;
/** A ripple design shows all four of a unit's words only as it loads them. */
const FIRST_LOAD_CYCLE = 2;
const FIRST_ADDITION_CYCLE = 18;
/** The prefix design shows a whole tree, and both results, as it takes a sum. */
const FIRST_PREFIX_SUM_CYCLE = 13;
/** This many cycles before the first word, the final adders are still rippling. */
const FINAL_ADDITION_LEAD = 12;
/** How many cycles are searched. Some registers, such as a flag for overflow, never change. */
const SEARCHED = 64;

/** When the part of the design in which a path ends is first at work. */
function earliestCycle(design: Design, end: string): number {
  const [firstWord = 0] = design.figures.schedule.firstPeriod;
  const { setUpCycles } = design.figures.schedule;
  const inRounds = /u_block\.|u_core\.gen_|u_core\.u_quarter/.test(end);
  const { drawing } = design;
  // The other ciphers' key and nonce change only during the set-up, and the rest during a round.
  if (design.protocol.kind === 'caesar')
    return /u_preprocessor\.(key|nonce)_q/.test(end) ? 2 - setUpCycles : FIRST_LOAD_CYCLE;
  // Just before the first word, every stage of a pipeline is full.
  if (!inRounds || drawing?.kind === 'pipelined') return firstWord - 1;
  if (drawing?.kind === 'aead' || drawing?.kind === 'pfau') return firstWord >> 2;
  if (drawing?.kind === 'prefix') return FIRST_PREFIX_SUM_CYCLE;
  if (drawing?.kind !== 'masked') return FIRST_OPERATION_CYCLE;
  if (drawing.roles.data.units.some(({ registers }) => registers.includes(end)))
    return FIRST_LOAD_CYCLE;
  return end.includes('gen_final') ? firstWord - FINAL_ADDITION_LEAD : FIRST_ADDITION_CYCLE;
}

/** A masked block's state is written only as a round ends, so a sixteenth of the first block is searched. */
function searched(design: Design, end: string): number {
  // A register of the ports may first change at the message's end.
  if (design.protocol.kind === 'caesar') return Infinity;
  const [firstWord = 0] = design.figures.schedule.firstPeriod;
  const waitsForRound = design.protection && end === 'u_block.state_q';
  return Math.max(SEARCHED, waitsForRound ? firstWord >> 4 : 0);
}

export async function snapshotToDraw(
  engine: Engine,
  design: Design,
  path: readonly PathElement[],
  isWanted: () => boolean = () => true,
): Promise<Snapshot> {
  const end = withoutBit(path.at(-1)?.signal);
  const earliest = earliestCycle(design, end);
  const latest = earliest + searched(design, end);
  const { stimulus } = readStimulus({}, defaultMessageBytes(design), design);
  const simulation = await Simulation.open(engine, design, stimulusActions(design, stimulus));
  try {
    const stop = new AbortController();
    const { reachedCycle } = await simulation.runAhead({
      until: latest,
      signal: stop.signal,
      onProgress: () => isWanted() || stop.abort(),
    });
    stop.signal.throwIfAborted();
    const last = Math.min(reachedCycle, latest);
    // A stale measurement may name a register that has gone.
    const frames = path.at(-1)?.source ? await simulation.frames(earliest - 1, last, [end]) : [];
    const change = pairs(frames).find(([before, after]) => before.hex(end) !== after.hex(end));
    return await snapshotAt(simulation, stimulus.counter, change?.[1].cycle ?? earliest);
  } finally {
    await simulation.close();
  }
}

/** The block that a pipeline's path has just carried, so that its state is the one drawn. */
export function blockOnPath(snapshot: Snapshot, path: readonly PathElement[]): number | undefined {
  const stage = Number(/gen_stage\[(\d+)\]/.exec(path.at(-1)?.scope ?? '')?.[1]);
  return snapshot.kind === 'pipelined' ? snapshot.stages[stage - 1]?.block : undefined;
}
