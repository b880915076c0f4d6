/** Works out students' right answers. */
import { EXAMPLE_STIMULUS } from '../answers/context.ts';
import type { Context, Engines } from '../answers/context.ts';
import { answerTo } from '../answers/index.ts';
import type { Answer } from '../judge.ts';
import type { AnswerQuery } from '../queries.ts';
import type { Draw } from './draw.ts';

type Inputs = Pick<Context, 'stimulus' | 'words' | 'hiddenKey'>;

export function inputsOf({ key, nonce, words, hiddenKey }: Draw): Inputs {
  return { stimulus: { ...EXAMPLE_STIMULUS, key, nonce }, words, hiddenKey };
}

export type Solver = (query: AnswerQuery, draw: Draw) => Promise<Answer>;

/** An answer that reads none of the student's inputs, such as a slow t-test's, is computed once for the class. */
export function solverOf(engines: Engines): Solver {
  const shared = new Map<string, Answer>();
  return async (query, draw) => {
    const name = JSON.stringify(query);
    const known = shared.get(name);
    if (known) return known;
    const inputs = inputsOf(draw);
    const read = new Set<PropertyKey>();
    const context = new Proxy(
      { ...engines, ...inputs },
      {
        get(target, field) {
          read.add(field);
          return target[field as keyof Context];
        },
      },
    );
    const answer = await answerTo(query, context);
    if (!Object.keys(inputs).some((field) => read.has(field))) shared.set(name, answer);
    return answer;
  };
}
