/** What computing an answer needs. The page and the command each supply their own engines. */
import type { Device } from '../../attack/conditions.ts';
import type { FirstAttack } from '../../attack/introduction/run.ts';
import type { Method, Multiplication } from '../../../../build/software/software.js';
import type { Lab } from '../../gadgets/lab.ts';
import type { RecordingSource } from '../../power/experiment.ts';
import type { Setup } from '../../power/setup.ts';
import type { Answer as RunAnswer } from '../../runner/request.ts';
import { RFC_BLOCK_EXAMPLE } from '../../simulation/examples.ts';
import type { Engine } from '../../simulation/service.ts';
import type { Stimulus } from '../../simulation/stimulus.ts';
import type { StatisticSpec } from '../../statistics/index.ts';
import type { Settings, TvlaResult } from '../../statistics/result.ts';
import { fromHex } from '../../text/hex.ts';
import type { Answer } from '../judge.ts';
import type { AnswerQuery } from '../queries.ts';

export interface Engines {
  simulator: () => Promise<Engine>;
  gadgets: Pick<Lab, 'ask'>;
  /** Multiplies the base point of Edwards25519 by a little-endian scalar. */
  multiply: (method: Method, window: number, scalar: Uint8Array) => Promise<Multiplication>;
  /** Simulates `traces` traces, and gives them to the statistic. */
  record: <const Spec extends StatisticSpec>(
    setup: Setup,
    traces: number,
    statistic: Spec,
  ) => Promise<RunAnswer<{ source: RecordingSource; statistic: Spec }>>;
  /** Tests the 16 guesses at four key bits after each of these numbers of traces. */
  firstAttack: (device: Device, counts: number[]) => Promise<FirstAttack>;
  /** Runs the first-order t-test, and any test of pairs, on these files of a sample set. */
  testSample: (parts: string[], settings: Settings) => Promise<TvlaResult>;
}

export interface Context extends Engines {
  /** The key, nonce, counter and message that the question is about. */
  stimulus: Stimulus;
  /** A student's a, b, c and d, in place of RFC 8439's example of a quarter round. */
  words?: number[];
  /** The key behind a student's traces. */
  hiddenKey?: Uint8Array;
}

/** One function for each kind of query. */
export type Answerers<Query extends AnswerQuery> = {
  [Kind in Query['of']]: (
    query: Extract<Query, { of: Kind }>,
    context: Context,
  ) => Answer | Promise<Answer>;
};

/** What the views encrypt unless they are given other inputs. */
export const EXAMPLE_STIMULUS: Stimulus = {
  key: fromHex(RFC_BLOCK_EXAMPLE.key),
  nonce: fromHex(RFC_BLOCK_EXAMPLE.nonce),
  counter: Number(RFC_BLOCK_EXAMPLE.counter),
  message: new Uint8Array(1280),
};

export const simulated = (value: Answer['value']): Answer => ({ value, provenance: 'simulated' });
export const yesOrNo = (holds: boolean): Answer => simulated(holds ? 'yes' : 'no');

export function required<T>(value: T | undefined, absence: string): T {
  if (value === undefined) throw new Error(absence);
  return value;
}
