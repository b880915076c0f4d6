/** Computes the answer of every question in a draft, one at a time, so that all can be checked. */
import { useEffect, useState } from 'react';
import { sampleDraw } from '../../../core/lessons/homework/draw.ts';
import type { Answer } from '../../../core/lessons/judge.ts';
import type { Step } from '../../../core/lessons/lesson.ts';
import type { AnswerQuery } from '../../../core/lessons/queries.ts';
import { readStimulus, STIMULUS_PARAMS } from '../../../hardware/inputs/stimulusParams.ts';
import { parseAddress } from '../../../ui/address.ts';
import type { Query } from '../../../ui/address.ts';
import { NO_ANSWER } from './preview.ts';

/** Empty while it is being computed. */
export interface Worked {
  answer?: Answer;
  /** For the frame's own inputs, if it has any. */
  onScreen?: Answer | undefined;
  failure?: string;
}

/** So that a number is not computed for each of its digits. */
const DELAY_MS = 250;

async function work(request: string, signal: AbortSignal): Promise<Worked> {
  const [query, inputs] = JSON.parse(request) as [AnswerQuery, Query | 'sample student'];
  const [{ browserEngines }, { answerTo }, { EXAMPLE_STIMULUS }] = await Promise.all([
    import('../../../core/lessons/answers/browser.ts'),
    import('../../../core/lessons/answers/index.ts'),
    import('../../../core/lessons/answers/context.ts'),
  ]);
  const engines = browserEngines(signal);
  if (inputs === 'sample student') {
    const { solverOf } = await import('../../../core/lessons/homework/solve.ts');
    return { answer: await solverOf(engines)(query, sampleDraw([])) };
  }
  const answer = await answerTo(query, { ...engines, stimulus: EXAMPLE_STIMULUS });
  if (Object.keys(inputs).length === 0) return { answer };
  const { stimulus } = readStimulus(inputs, EXAMPLE_STIMULUS.message.length);
  const words = inputs.words?.split(',').map((word) => parseInt(word, 16));
  const onScreen = await answerTo(query, { ...engines, stimulus, words }).catch(() => undefined);
  return { answer, onScreen };
}

function requestOf({ view, question }: Step, isAssignment: boolean): string | undefined {
  if (!question || question.answer === NO_ANSWER) return undefined;
  if (isAssignment) return JSON.stringify([question.answer, 'sample student']);
  const inputs = Object.entries(parseAddress(view).query).filter(([name]) =>
    [...STIMULUS_PARAMS, 'words'].includes(name),
  );
  return JSON.stringify([question.answer, Object.fromEntries(inputs)]);
}

/** An item for each step, undefined where there is nothing to compute. The step `first` goes first. */
export function useAnswers(
  steps: readonly Step[],
  first: number,
  isAssignment: boolean,
): (Worked | undefined)[] {
  const [known, setKnown] = useState<ReadonlyMap<string, Worked>>(new Map());
  const requests = steps.map((step) => requestOf(step, isAssignment));
  const next = [requests[first], ...requests].find((request) => request && !known.has(request));
  useEffect(() => {
    if (!next) return;
    const wanted = new AbortController();
    const timer = setTimeout(() => {
      void work(next, wanted.signal)
        .catch((error: unknown) => ({ failure: (error as Error).message }))
        .then((worked) => {
          if (!wanted.signal.aborted) setKnown((before) => new Map([...before, [next, worked]]));
        });
    }, DELAY_MS);
    return () => {
      clearTimeout(timer);
      wanted.abort();
    };
  }, [next]);
  return requests.map((request) => (request ? (known.get(request) ?? {}) : undefined));
}

export function isPending(worked: Worked | undefined): boolean {
  return worked !== undefined && !worked.answer && !worked.failure;
}
