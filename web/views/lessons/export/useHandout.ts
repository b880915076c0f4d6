/** Gathers a lesson's pictures and answers in the page, for as long as its component is shown. */
import { useEffect, useRef, useState } from 'react';
import type { RefObject } from 'react';
import { answerInPage } from '../../../core/lessons/answers/browser.ts';
import { isAssignment } from '../../../core/lessons/homework/assignment.ts';
import type { Lesson } from '../../../core/lessons/lesson.ts';
import type { Address } from '../../../ui/address.ts';
import { gather } from './gather.ts';
import type { Progress, Subject } from './gather.ts';
import type { Frame, Handout, Student } from './handout.ts';
import { homeworkSubject } from './homework.ts';
import { linkFor } from './links.ts';
import { PageRefused, takePicture } from './pictures/takePicture.ts';

export interface Gathering {
  progress?: Progress;
  handout?: Handout;
  failure?: string;
  /** Gives up the picture that is being taken, and goes on. */
  skip: () => void;
}

/** The views work inside `holder`. */
export function useHandout(
  lesson: Lesson,
  student: Student | undefined,
  holder: RefObject<HTMLElement | null>,
): Gathering {
  const [state, setState] = useState<Omit<Gathering, 'skip'>>({});
  const current = useRef<AbortController>(undefined);

  useEffect(() => {
    const wanted = new AbortController();
    const { signal } = wanted;
    const show = (next: typeof state): unknown => signal.aborted || setState(next);

    async function picture(address: Address): Promise<Frame['picture']> {
      current.current = new AbortController();
      const either = AbortSignal.any([signal, current.current.signal]);
      try {
        return await takePicture(address, holder.current ?? document.body, either);
      } catch (error) {
        if (signal.aborted || error instanceof PageRefused) throw error;
        return { absence: `There is no picture of this frame. ${(error as Error).message}` };
      }
    }

    const subject: Subject =
      student && isAssignment(lesson)
        ? homeworkSubject(lesson, student, signal)
        : { lesson, link: linkFor, answer: (query) => answerInPage(query, signal) };
    gather(subject, picture, (progress) => show({ progress })).then(
      (handout) => show({ handout }),
      (error: unknown) => show({ failure: (error as Error).message }),
    );
    return () => wanted.abort();
  }, [lesson, student, holder]);

  return { ...state, skip: () => current.current?.abort(new Error('It was skipped.')) };
}
