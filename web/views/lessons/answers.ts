/**
 * Computes a question's answer with the engines, or looks it up in a paper's table. Lesson files
 * never contain answers.
 */
import { requireDesign } from '../../core/catalogue.ts';
import { browserEngine } from '../../core/simulation/browser.ts';
import { RFC_QUARTER_EXAMPLE } from '../../core/simulation/examples.ts';
import { toHex, wordHex } from '../../core/text/hex.ts';
import { messageCycles } from '../../core/schedule.ts';
import { stimulusActions, Simulation } from '../../core/simulation/simulation.ts';
import { Lab } from '../../core/gadgets/lab.ts';
import { presetText } from '../../core/gadgets/presets.ts';
import type { PresetId } from '../../core/gadgets/presets.ts';
import { WORD_NAMES } from '../../hardware/families/iterative/snapshot.ts';
import { snapshotAt } from '../../hardware/snapshots/read.ts';
import { findPublished, PUBLISHED } from '../../core/figures/published/thesis.ts';
import { loadRecording } from '../../core/power/browser.ts';
import { runInWorker } from '../../core/runner/browser.ts';
import { defaultSetup } from '../../core/power/setup.ts';
import { readStimulus } from '../../hardware/inputs/stimulusParams.ts';
import type { Answer } from './judge.ts';
import type { AnswerQuery } from '../../core/lessons/schema.ts';

type QueryOf<Kind> = Extract<AnswerQuery, { of: Kind }>;

const { stimulus: STIMULUS } = readStimulus({}, 1280);
/** A path's carry chains do not depend on the wires' delays, if those are plausible. */
const ROUTING = { wireNs: 1, doublingNs: 0 };

const yesOrNo = (holds: boolean): string => (holds ? 'yes' : 'no');

function required<T>(value: T | undefined, absence: string): T {
  if (value === undefined) throw new Error(absence);
  return value;
}

async function simulating<T>(
  id: string,
  until: number,
  read: (simulation: Simulation) => Promise<T>,
): Promise<T> {
  const design = requireDesign(id);
  const simulation = await Simulation.open(
    await browserEngine(),
    design,
    stimulusActions(design, STIMULUS),
  );
  try {
    await simulation.runAhead({ until });
    return await read(simulation);
  } finally {
    await simulation.close();
  }
}

/** The cycles after set-up, as the Architectures view counts them. */
function cyclesFor(id: string, bytes: number): number {
  const { total, setUp } = messageCycles(requireDesign(id).figures.schedule, bytes);
  return total - setUp;
}

async function firstWord(id: string): Promise<string> {
  const { ciphertext } = await simulating(id, cyclesFor(id, 4), (run) => run.output());
  return toHex(ciphertext.slice(0, 4).reverse());
}

function figureOf(id: string, figure: QueryOf<'published'>['figure']): number {
  return required(findPublished(id), `The thesis has no design “${id}”.`)[figure];
}

function fastest({ designs, bytes }: QueryOf<'fastest'>): string {
  const microseconds = (id: string): number =>
    cyclesFor(id, bytes) / (figureOf(id, 'mhz') * requireDesign(id).protocol.clockRatio);
  return designs.reduce((best, id) => (microseconds(id) < microseconds(best) ? id : best));
}

async function stageOf({ design, cycle, block }: QueryOf<'stage'>): Promise<number> {
  const snapshot = await simulating(design, cycle, (run) =>
    snapshotAt(run, STIMULUS.counter, cycle),
  );
  const stage =
    snapshot.kind === 'pipelined' ? snapshot.stages.findIndex((held) => held?.block === block) : -1;
  if (stage < 0) throw new Error(`No stage of ${design} holds block ${block} in cycle ${cycle}.`);
  return stage + 1;
}

async function leaks(
  { design, traces, masks }: QueryOf<'leaks'>,
  signal: AbortSignal,
): Promise<boolean> {
  const setup = { ...defaultSetup(requireDesign(design)), randomness: masks === 'on' };
  const source = loadRecording(setup, traces);
  const statistic = { kind: 'tTest', order: 1 } as const;
  const [test] = (await runInWorker('recording', { source, statistic }, signal)).result.orders;
  if (test?.outcome === 'inconclusive') throw new Error(test.verdict);
  return test?.outcome === 'detected';
}

async function valueOf(query: AnswerQuery, signal: AbortSignal): Promise<Answer['value']> {
  const lab = new Lab(() => !signal.aborted);
  switch (query.of) {
    case 'quarterRound': {
      const { states } = await (await browserEngine()).traceQuarter(RFC_QUARTER_EXAMPLE);
      return wordHex(
        required(
          states[query.operations]?.[WORD_NAMES.indexOf(query.word)],
          'There is no such word.',
        ),
      );
    }
    case 'diffusion': {
      const { spreads } = await (
        await browserEngine()
      ).diffuse(STIMULUS, 20, query.word, query.bit);
      return required(spreads[query.round], 'There is no such round.')[query.count];
    }
    case 'firstWord':
      return firstWord(query.design);
    case 'sameFirstWord':
      return yesOrNo((await firstWord(query.design)) === (await firstWord(query.as)));
    case 'cycles':
      return cyclesFor(query.design, query.bytes);
    case 'signal': {
      const { design, cycle, signal: name } = query;
      return (await simulating(design, cycle, (run) => run.frame(cycle, [name]))).number(name);
    }
    case 'stage':
      return stageOf(query);
    case 'speedUp': {
      const cycles = (id: string): number => requireDesign(id).figures.cyclesPerByte;
      return cycles(query.over) / cycles(query.design);
    }
    case 'fastest':
      return fastest(query);
    case 'carryChains': {
      const design = requireDesign(query.design);
      const { path } = await (await browserEngine()).timing(design, design.clocks[0], ROUTING, []);
      return path.filter(({ kind }) => kind === 'carry').length;
    }
    case 'published':
      return (
        figureOf(query.design, query.figure) / (query.over ? figureOf(query.over, query.figure) : 1)
      );
    case 'best': {
      const allowed = PUBLISHED.filter(
        ({ slices, mbps }) => slices <= query.slices && mbps >= query.mbps,
      );
      return allowed.sort((a, b) => b.mbps - a.mbps)[0]?.id ?? 'none';
    }
    case 'uniform': {
      const subject = { source: presetText(query.gadget as PresetId), carryIn: query.carryIn };
      const { rows } = await lab.ask(subject, 'uniformityTable', query.output.split(','));
      return yesOrNo(rows.every(({ uniform }) => uniform));
    }
    case 'arrivalLeaks': {
      const arrivals = await lab.ask(
        { source: presetText('lc-and') },
        'arrivals',
        query.order,
        'cleared',
      );
      return yesOrNo(arrivals.some((arrival) => arrival.leaks));
    }
    case 'leaks':
      return yesOrNo(await leaks(query, signal));
  }
}

const NOT_SIMULATED: Partial<Record<AnswerQuery['of'], Answer['provenance']>> = {
  fastest: 'estimated',
  carryChains: 'estimated',
  published: 'published',
  best: 'published',
};

export async function answerTo(query: AnswerQuery, signal: AbortSignal): Promise<Answer> {
  return {
    value: await valueOf(query, signal),
    provenance: NOT_SIMULATED[query.of] ?? 'simulated',
  };
}
