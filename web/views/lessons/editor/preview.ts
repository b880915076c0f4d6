/** A draft as a lesson that can be shown, however unfinished it is. */
import type { Draft, DraftQuestion, DraftStep } from '../../../core/lessons/draft.ts';
import { frameFault } from '../../../core/lessons/frames.ts';
import { drawnStep } from '../../../core/lessons/homework/assignment.ts';
import { sampleDraw } from '../../../core/lessons/homework/draw.ts';
import type { Draw } from '../../../core/lessons/homework/draw.ts';
import { filledData } from '../../../core/lessons/homework/placeholders.ts';
import { ASSIGNMENT } from '../../../core/lessons/homework/schema.ts';
import type { Lesson, Step } from '../../../core/lessons/lesson.ts';
import { stepId } from '../../../core/lessons/markup.ts';
import { QUERY } from '../../../core/lessons/queries.ts';
import type { AnswerQuery } from '../../../core/lessons/queries.ts';
import { SWEEP } from '../../../core/lessons/schema.ts';
import type { Question } from '../../../core/lessons/schema.ts';
import { drafts, requireDraft, runnableDraft, titleOf } from '../library/drafts.ts';
import { findLesson, setLesson } from '../library/loaded.ts';
import { previewName } from '../library/names.ts';
import { saveVisits, storedVisits } from '../progress.ts';

/** Stands in while a question's answer is incomplete. */
export const NO_ANSWER: AnswerQuery = { of: 'stated', value: '?' };

/** Equal queries are one object, so that typing a text does not compute the answer again. */
const queries = new Map<string, AnswerQuery>();

function shownQuery(answer: unknown): AnswerQuery {
  const json = JSON.stringify(answer);
  const query = queries.get(json) ?? QUERY.safeParse(answer).data ?? NO_ANSWER;
  queries.set(json, query);
  return query;
}

function shownFrame(link: string | undefined): string | undefined {
  const isShown = link && /^\/(?!lessons)\S*$/.test(link) && !frameFault(link);
  return isShown ? link : undefined;
}

function shownQuestion({ ask, choices, hints, within, marks, reveal }: DraftQuestion): Question {
  return {
    ask: ask || 'Your question will be here.',
    answer: NO_ANSWER,
    choices: choices && [...new Set(choices.map((choice) => choice.trim()).filter(Boolean))],
    hints: hints.filter(Boolean),
    within: Number(within) || 0,
    marks: Number(marks) || undefined,
    reveal: shownFrame(reveal),
  };
}

function shownStep(step: DraftStep, draw: Draw | undefined): Step {
  const { title, view, text, notes, question, sweep, example } = step;
  const answer = question && shownQuery(filledData(question.answer, draw?.values ?? {}));
  const shown = {
    id: stepId(step),
    example: example === true,
    title: title || 'Untitled step',
    view: shownFrame(view) ?? '/',
    text: text || 'Your text will be here.',
    notes,
    question: question && shownQuestion(question),
    sweep: question ? undefined : SWEEP.safeParse(sweep).data,
  };
  const drawn = draw ? drawnStep(shown, draw.values) : shown;
  return { ...drawn, question: drawn.question && answer && { ...drawn.question, answer } };
}

/** The inputs of a sample student, if the draft is an assignment. Unfinished values are left out. */
function sampleOf({ assignment }: Draft): Draw | undefined {
  if (!assignment) return undefined;
  const listed: unknown[] = Array.isArray(assignment.values) ? assignment.values : [];
  return sampleDraw(
    listed.flatMap((value) => ASSIGNMENT.safeParse({ values: [value] }).data?.values ?? []),
  );
}

export function shownSteps(draft: Draft): Step[] {
  const draw = sampleOf(draft);
  return draft.steps.map((step) => shownStep(step, draw));
}

/** Homework shows its question and hints, and never its answer. */
function asHomework({ question, ...step }: Step): Step {
  return question ? { ...step, text: question.ask, notes: undefined, homework: question } : step;
}

function previewOf(id: string, draft: Draft): Lesson {
  function portableName(): string {
    if (draft.assignment)
      throw new Error('Homework gets its link when you set it, from the editor’s Share page.');
    const name = runnableDraft(id, draft)?.portableName?.();
    if (name) return name;
    throw new Error('This lesson is not finished. The editor’s Share page lists what it lacks.');
  }
  return {
    ...{ version: 2, minutes: 1, summary: draft.summary, outcomes: draft.outcomes },
    id: previewName(id),
    title: titleOf(draft),
    terms: draft.terms.map((term) => ({ ...term, view: shownFrame(term.view) })),
    steps: draft.assignment ? shownSteps(draft).map(asHomework) : shownSteps(draft),
    portableName,
  };
}

const previewed = new Map<string, Draft>();

export function loadPreview(name: string): Lesson {
  const { id, value } = requireDraft(name);
  previewed.set(id, value);
  return previewOf(id, value);
}

/** The preview, which from now on follows the draft's edits. */
export function showPreview(id: string): Lesson {
  const lesson = loadPreview(previewName(id));
  setLesson(lesson);
  return lesson;
}

drafts.subscribe(() => {
  for (const [id, shown] of previewed) {
    const draft = drafts.find(id)?.value;
    if (!draft || draft === shown || !findLesson(previewName(id))) continue;
    showPreview(id);
    // A question that has changed is asked afresh.
    const visits = storedVisits();
    const isTried = ({ lesson, tries }: (typeof visits)[number]): boolean =>
      lesson === previewName(id) && tries !== undefined;
    if (visits.some(isTried)) saveVisits(visits.filter((visit) => !isTried(visit)));
  }
});
