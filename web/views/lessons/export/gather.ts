/** Works through a lesson, and collects each frame's picture and each question's answer. */
import type { Answer } from '../../../core/lessons/judge.ts';
import type { Lesson, Step } from '../../../core/lessons/lesson.ts';
import type { AnswerQuery } from '../../../core/lessons/queries.ts';
import { formatFullLink } from '../../../ui/address.ts';
import type { Address } from '../../../ui/address.ts';
import { addressOf } from '../place.ts';
import type { Place } from '../place.ts';
import type { Frame, Handout, HandoutStep, Student } from './handout.ts';

/** A longer sweep is thinned evenly, and keeps its first and last frames. */
export const MOST_SWEEP_FRAMES = 8;

/** What is exported, and how to find its answers and links. */
export interface Subject {
  lesson: Lesson;
  student?: Student;
  /** Where the title slide leads, if not to the first step. */
  start?: string;
  answer: (query: AnswerQuery) => Promise<Answer>;
  link: (place: Place) => string;
}

export interface Progress {
  done: number;
  total: number;
  /** What is under way, as a sentence. */
  doing: string;
  isPicture: boolean;
}

/** The step once for each frame that is shown, each time with a sweep of that frame alone. */
function sweepFramesOf(step: Step): [Step, ...Step[]] {
  if (!step.sweep) return [step];
  const { param, values } = step.sweep;
  const count = Math.min(values.length, MOST_SWEEP_FRAMES);
  const at = (place: number): Step => {
    const index = Math.round((place * (values.length - 1)) / (count - 1));
    return { ...step, sweep: { param, values: values.slice(index, index + 1) } };
  };
  return [at(0), ...Array.from({ length: count - 1 }, (_, place) => at(place + 1))];
}

export async function gather(
  subject: Subject,
  pictureOf: (address: Address) => Promise<Frame['picture']>,
  onProgress: (progress: Progress) => void,
): Promise<Handout> {
  const { lesson, student, start } = subject;
  const total = lesson.steps.reduce(
    (sum, step) => sum + sweepFramesOf(step).length + (step.question ? 2 : 0),
    0,
  );
  let done = 0;
  const begin = (step: Step, isPicture: boolean): void => {
    const place = `step ${lesson.steps.findIndex(({ id }) => id === step.id) + 1} of ${lesson.steps.length}`;
    const task = isPicture ? 'Taking a picture' : 'Working out the answer';
    onProgress({ done: done++, total, isPicture, doing: `${task} of ${place}…` });
  };
  // A question often starts from the frame that answered the one before.
  const taken = new Map<string, Frame['picture']>();

  async function frameOf(step: Step, revealed: boolean): Promise<Frame> {
    begin(step, true);
    const { path, query } = addressOf({ lesson, step, revealed }, {});
    // The picture is of the view alone, without the lesson's bar.
    const own = Object.entries(query).filter(([name]) => name !== 'lesson');
    const address = { path, query: Object.fromEntries(own) };
    const picture = taken.get(formatFullLink(address)) ?? (await pictureOf(address));
    taken.set(formatFullLink(address), picture);
    return { address, picture, link: subject.link({ lesson, step, revealed }) };
  }

  async function solutionOf(step: Step): Promise<HandoutStep['solution']> {
    if (!step.question) return undefined;
    begin(step, false);
    const answer = await subject.answer(step.question.answer).catch((cause: unknown) => {
      const reason = (cause as Error).message;
      throw new Error(`The answer to “${step.title}” could not be computed. ${reason}`, { cause });
    });
    return { answer, frame: await frameOf(step, true) };
  }

  const steps: HandoutStep[] = [];
  for (const step of lesson.steps) {
    const [first, ...others] = sweepFramesOf(step);
    const frames: HandoutStep['frames'] = [await frameOf(first, false)];
    for (const still of others) frames.push(await frameOf(still, false));
    steps.push({ step, frames, solution: await solutionOf(step) });
  }
  return { lesson, student, link: start ?? steps[0]?.frames[0].link ?? '', steps };
}
