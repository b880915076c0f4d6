/** Answers in the page, from the engines in their workers. */
import { firstAttackInWorker } from '../../attack/browser.ts';
import { Lab } from '../../gadgets/lab.ts';
import { loadRecording } from '../../power/browser.ts';
import { fetchSample } from '../../power/sampleFiles.ts';
import { inspectCapture, runInWorker } from '../../runner/browser.ts';
import { browserEngine } from '../../simulation/browser.ts';
import { askSoftware } from '../../software/lab.ts';
import type { Answer } from '../judge.ts';
import type { AnswerQuery } from '../queries.ts';
import { EXAMPLE_STIMULUS } from './context.ts';
import type { Engines } from './context.ts';
import { answerTo } from './index.ts';

export function browserEngines(signal: AbortSignal): Engines {
  return {
    simulator: browserEngine,
    gadgets: new Lab(() => !signal.aborted),
    firstAttack: (device, counts) => firstAttackInWorker(device, counts, signal),
    multiply: (...question) => askSoftware((service) => service.multiply(...question)),
    record: (setup, traces, statistic) =>
      runInWorker('recording', { source: loadRecording(setup, traces), statistic }, signal),
    async testSample(parts, selection) {
      const files = await Promise.all(parts.map((part) => fetchSample(part, signal)));
      const { capture, question } = await inspectCapture({ files }, signal);
      if (!capture) throw new Error(question?.text);
      const source = { kind: 'capture', capture, selection } as const;
      const statistic = { kind: 'tTest', order: 1, pairs: selection.pairs } as const;
      return (await runInWorker('capture', { source, statistic }, signal)).result;
    },
  };
}

export function answerInPage(query: AnswerQuery, signal: AbortSignal): Promise<Answer> {
  return answerTo(query, { ...browserEngines(signal), stimulus: EXAMPLE_STIMULUS });
}
