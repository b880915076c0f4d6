import { useEffect, useState } from 'react';
import type { Homework } from '../../../core/lessons/homework/assignment.ts';
import type { Submission } from '../../../core/lessons/homework/collect.ts';
import { markFiles } from '../../../core/lessons/homework/mark.ts';
import type { Papers } from '../../../core/lessons/homework/mark.ts';
import { inPage } from './inPage.ts';

interface Marking {
  papers?: Papers;
  /** The files so far, while it is under way. */
  done?: number;
  failure?: string;
}

/** Marks afresh whenever the homework or the files change, and never shows the marks of earlier ones. */
export function useMarking(
  homework: Homework | undefined,
  submissions: readonly Submission[],
): Marking {
  const [state, setState] = useState<Marking & { of?: [Homework, readonly Submission[]] }>({});
  useEffect(() => {
    if (!homework || submissions.length === 0) return;
    const wanted = new AbortController();
    const { signal } = wanted;
    const show = (next: Marking): unknown =>
      signal.aborted || setState({ ...next, of: [homework, submissions] });
    inPage(signal)
      .then(({ solve }) =>
        markFiles(homework, submissions, solve, { signal, onProgress: (done) => show({ done }) }),
      )
      .then(
        (papers) => show({ papers }),
        (error: unknown) => show({ failure: (error as Error).message }),
      );
    return () => wanted.abort();
  }, [homework, submissions]);
  if (!homework || submissions.length === 0) return {};
  return state.of?.[0] === homework && state.of[1] === submissions ? state : { done: 0 };
}
