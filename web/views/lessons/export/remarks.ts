/** What the lecturer should know before handing the files out. */
import { listed } from '../../../core/text/listed.ts';
import { MOST_SWEEP_FRAMES } from './gather.ts';
import { hasPicture } from './handout.ts';
import type { Frame, Handout, HandoutStep } from './handout.ts';
import { isLocal } from './links.ts';
import { statesAnswer } from './spoilers.ts';

const framesOf = ({ frames, solution }: HandoutStep): Frame[] =>
  solution ? [...frames, solution.frame] : frames;

/** Such as “steps 2 and 5”, or nothing if no step passes the test. */
export function stepsThat(
  steps: readonly HandoutStep[],
  test: (step: HandoutStep) => boolean,
): string {
  const numbers = steps.flatMap((step, place) => (test(step) ? String(place + 1) : []));
  return numbers.length > 0 ? `step${numbers.length > 1 ? 's' : ''} ${listed(numbers)}` : '';
}

export function remarksOn({ link, steps, student }: Handout): string[] {
  const absences = steps.flatMap((step, place) =>
    framesOf(step).flatMap(({ picture }) =>
      hasPicture(picture) ? [] : `Step ${place + 1}: ${picture.absence}`,
    ),
  );
  const thinned = stepsThat(
    steps,
    ({ step }) => (step.sweep?.values.length ?? 0) > MOST_SWEEP_FRAMES,
  );
  const telling = stepsThat(
    steps,
    (each) => !!each.step.question?.reveal && statesAnswer(each.frames[0], each),
  );
  const isBare =
    !student && steps.flatMap(framesOf).some((frame) => !/[?&]lesson=/.test(frame.link));
  return [
    isLocal(link) &&
      `The links lead to ${new URL(link).host}, so they open only on this computer, while the site is running. For links that students can open, export from a hosted copy.`,
    isBare &&
      'This lesson is too long to fit in a link that PowerPoint or Word will follow. So a link opens its frame without the lesson’s text. A lesson in a hosted folder has short links.',
    student &&
      'The answer sheet is for you alone. The worksheet and the slides hold no answer and no hidden key.',
    ...new Set(absences),
    telling &&
      `In ${telling}, the view states the answer before it is revealed, so the question’s picture does too.`,
    thinned && `The slides show ${MOST_SWEEP_FRAMES} evenly spaced frames of ${thinned}.`,
  ].filter((remark): remark is string => Boolean(remark));
}
