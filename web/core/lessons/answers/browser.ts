/** Answers in the page, from the engines in their workers. */
import { Lab } from '../../gadgets/lab.ts';
import { loadRecording } from '../../power/browser.ts';
import { runInWorker } from '../../runner/browser.ts';
import { browserEngine } from '../../simulation/browser.ts';
import type { Answer } from '../judge.ts';
import type { AnswerQuery } from '../queries.ts';
import { EXAMPLE_STIMULUS } from './context.ts';
import type { Engines } from './context.ts';
import { answerTo } from './index.ts';

export function browserEngines(signal: AbortSignal): Engines {
  return {
    simulator: browserEngine,
    gadgets: new Lab(() => !signal.aborted),
    record: (setup, traces, statistic) =>
      runInWorker('recording', { source: loadRecording(setup, traces), statistic }, signal),
  };
}

export function answerInPage(query: AnswerQuery, signal: AbortSignal): Promise<Answer> {
  return answerTo(query, { ...browserEngines(signal), stimulus: EXAMPLE_STIMULUS });
}
