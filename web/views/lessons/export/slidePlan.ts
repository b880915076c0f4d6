/** What each slide of a lesson says and shows. */
import type { Span } from '../../../core/lessons/markup.ts';
import type { Frame, Handout, HandoutStep } from './handout.ts';
import {
  answerLine,
  choiceText,
  inBold,
  literal,
  paragraphsOf,
  plain,
  titleOf,
  toleranceOf,
  withAnswer,
} from './text.ts';

export interface PlannedSlide {
  title: string;
  body: Span[][];
  frame: Frame;
  /** The step's frames of the same view. They share a scale, so that nothing jumps between slides. */
  series: Frame[];
  /** The speaker's, as paragraphs. */
  notes: string[];
}

const notesOf = (text: string | undefined): string[] => paragraphsOf(text).map(plain);

/** `isHomework` leaves out the answer, and anything that comes with it. */
function slidesOfStep(
  { step, frames, solution }: HandoutStep,
  isHomework: boolean,
): PlannedSlide[] {
  const { title, text, notes, question } = step;
  if (!question || !solution)
    return frames.map((frame, place) => ({
      title: frames.length > 1 ? `${title} (${place + 1} of ${frames.length})` : title,
      body: paragraphsOf(text),
      frame,
      series: frames,
      notes: notesOf(notes),
    }));

  const { ask, choices, hints } = question;
  const options = choices
    ? [literal(`Choose one:   ${choices.map(choiceText).join('   |   ')}`)]
    : [];
  const { answer, frame } = solution;
  const isPair = !isHomework && frame.address.path === frames[0].address.path;
  const asking = {
    title: `Question: ${titleOf(step, isHomework)}`,
    body: [...paragraphsOf(ask).map(inBold), ...options],
    frame: frames[0],
    series: isPair ? [frames[0], frame] : frames,
    notes: [
      isHomework ? 'The answer is on the answer sheet.' : 'The answer follows this slide.',
      ...hints.map((hint, place) => `Hint ${place + 1}: ${notesOf(hint).join(' ')}`),
    ],
  };
  if (isHomework) return [asking];
  const answering = {
    title: `Answer: ${title}`,
    body: [answerLine(answer), ...paragraphsOf(withAnswer(text, answer))],
    frame,
    series: isPair ? asking.series : [frame],
    notes: [...notesOf(withAnswer(notes, answer)), toleranceOf(answer, question)].filter(Boolean),
  };
  return [asking, answering];
}

export function planSlides({ steps, student }: Handout): PlannedSlide[] {
  return steps.flatMap((step) => slidesOfStep(step, student !== undefined));
}
