import { useEffect, useState } from 'react';
import type { Answer } from '../../core/lessons/judge.ts';
import type { AnswerQuery } from '../../core/lessons/queries.ts';

export interface Computed {
  answer?: Answer;
  failure?: string;
}

/** Starts computing at once, so that the answer is ready for the first prediction. */
export function useAnswer(query: AnswerQuery | undefined): Computed {
  const [computed, setComputed] = useState<Computed & { query?: AnswerQuery }>({});
  useEffect(() => {
    if (!query) return;
    const wanted = new AbortController();
    import('../../core/lessons/answers/browser.ts')
      .then(({ answerInPage }) => answerInPage(query, wanted.signal))
      .then(
        (answer) => wanted.signal.aborted || setComputed({ query, answer }),
        (error: unknown) =>
          wanted.signal.aborted || setComputed({ query, failure: (error as Error).message }),
      );
    return () => wanted.abort();
  }, [query]);
  return computed.query === query ? computed : {};
}
