/** Which questions a view has answered on screen, whichever step of the lesson is open. */
import type { Lesson, Step } from '../../core/lessons/lesson.ts';
import type { AnswerQuery } from '../../core/lessons/queries.ts';
import type { RaceProgress } from '../../hardware/raceProgress.ts';
import { parseAddress } from '../../ui/address.ts';
import type { Address } from '../../ui/address.ts';
import { addressOf, isRevealOf, showsAnswer } from './place.ts';
import type { Place } from './place.ts';
import type { Visit } from './visit.ts';

/** An address cannot say whether a race has finished, so the race itself does. */
export function raceAnswers(
  query: AnswerQuery | undefined,
  race: RaceProgress | undefined,
): boolean {
  if (!query || !race) return false;
  const { designs, messageBytes, counted, timed } = race;
  switch (query.of) {
    case 'fastest':
      return (
        query.designs.every((id) => designs.includes(id)) &&
        query.designs.some((id) => timed.includes(id))
      );
    case 'cycles':
      return query.bytes === messageBytes && counted.includes(query.design);
    case 'speedUp':
      return counted.includes(query.design) && counted.includes(query.over);
    default:
      return false;
  }
}

/** The frames that the step's author chose. */
function framesOf({ view, question, sweep }: Step): Address[] {
  const { path, query } = parseAddress(view);
  const swept = sweep?.values.map((value) => ({ ...query, [sweep.param]: String(value) }));
  const reveal = question?.reveal ? [parseAddress(question.reveal)] : [];
  return [...(swept ?? [query]).map((each) => ({ path, query: each })), ...reveal];
}

/** The ids of the lesson's other questions, to whose answers the user has moved the view. */
export function othersAnswered(
  { lesson, step }: Place,
  address: Address,
  race: RaceProgress | undefined,
): string[] {
  const isReached = (other: Step): boolean =>
    isRevealOf(other, address) && !framesOf(step).some((frame) => isRevealOf(other, frame));
  return lesson.steps
    .filter((other) => other !== step)
    .filter((other) => raceAnswers(other.question?.answer, race) || isReached(other))
    .map(({ id }) => id);
}

/** Whether another step has shown this one's answer: as it opens, or after its view was moved. */
export function wasShownElsewhere(lesson: Lesson, step: Step, visits: readonly Visit[]): boolean {
  const inLesson = visits.filter((visit) => visit.lesson === lesson.id);
  const opensOnAnswer = (later: Step): boolean =>
    inLesson.some((visit) => visit.step === later.id) &&
    showsAnswer(step, addressOf({ lesson, step: later, revealed: false }, {}));
  return (
    inLesson.some(({ saw }) => saw?.includes(step.id)) ||
    lesson.steps.slice(lesson.steps.indexOf(step) + 1).some(opensOnAnswer)
  );
}
