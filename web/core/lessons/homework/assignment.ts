/** An assignment as a lecturer writes it, as it is handed out, and with one student's values filled in. */
import { SPECS } from '../../../../hdl/catalogue/index.ts';
import { titleWithId } from '../../designNames.ts';
import { fileStem } from '../../text/fileStem.ts';
import { toHex } from '../../text/hex.ts';
import { slug, stepId } from '../markup.ts';
import { QUERY } from '../queries.ts';
import type { LessonFile, Question } from '../schema.ts';
import { digestOf, sampleDraw } from './draw.ts';
import type { Draw } from './draw.ts';
import { filledData, filledText } from './placeholders.ts';
import type { Values } from './placeholders.ts';
import { DERIVATION } from './schema.ts';
import type { AssignmentPart } from './schema.ts';

type Step = LessonFile['steps'][number];

export type Assignment = LessonFile & { assignment: AssignmentPart };
/** An assignment that has been set, and so has its seed. */
export type Homework = LessonFile & { assignment: AssignmentPart & { seed: string } };
export type QuestionStep = Step & { id: string; question: Question; marks: number };

export function isAssignment(lesson: LessonFile): lesson is Assignment {
  return lesson.assignment !== undefined;
}

export function isSet(lesson: LessonFile): lesson is Homework {
  return lesson.assignment?.seed !== undefined;
}

export function withSeed(lesson: Assignment, seed: string): Homework {
  return {
    ...lesson,
    assignment: { ...lesson.assignment, seed, markingKey: undefined, derivation: DERIVATION },
  };
}

export function questionsOf({ steps }: Pick<LessonFile, 'steps'>): QuestionStep[] {
  return steps.flatMap(({ question, ...step }) =>
    question ? [{ ...step, id: stepId(step), question, marks: question.marks ?? 1 }] : [],
  );
}

export function totalMarks(lesson: LessonFile): number {
  return questionsOf(lesson).reduce((sum, { marks }) => sum + marks, 0);
}

function withSortedFields(data: unknown): unknown {
  if (Array.isArray(data)) return data.map(withSortedFields);
  if (typeof data !== 'object' || data === null) return data;
  const fields = Object.entries(data).filter(([, value]) => value !== undefined);
  fields.sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(fields.map(([name, value]) => [name, withSortedFields(value)]));
}

/**
 * Changes whenever a right answer could. Wording, marks and tolerances are left out, so that a
 * lecturer can mend those after the files are in.
 */
export function editionOf(lesson: Assignment): string {
  const { values, traces } = lesson.assignment;
  const questions = questionsOf(lesson).map(({ id, question }) => [id, question.answer]);
  const digest = digestOf(DERIVATION, withSortedFields({ values, traces, questions }));
  return toHex(digest.slice(0, 4));
}

/** Without the marking key, and without what a lesson would show with each answer. */
export function handoutOf(homework: Homework): Homework {
  const steps = homework.steps.map((step): Step => {
    if (!step.question) return step;
    const question = { ...step.question, reveal: undefined };
    return { ...step, text: '{answer}', notes: undefined, question };
  });
  return { ...withSeed(homework, homework.assignment.seed), steps };
}

export function isSameHandout(one: Homework, other: Homework): boolean {
  const [first, second] = [one, other].map((each) =>
    JSON.stringify(withSortedFields(handoutOf(each))),
  );
  return first === second;
}

/** Such as “homework-on-the-cipher-k7mqx9fd”. */
export function homeworkStem({ title, assignment }: Homework): string {
  return `${fileStem(slug(title)) || 'homework'}-${assignment.seed}`;
}

/** A design's title with its id second, or any other text as it is. */
export function titled(text: string): string {
  const design = SPECS.find(({ id }) => id === text);
  return design ? titleWithId(design) : text;
}

/** A key or a nonce is in groups of four bytes, as the views show it. */
function readable(text: string): string {
  return /^([\da-f]{8}){3,}$/.test(text) ? text.replace(/.{8}(?!$)/g, '$& ') : titled(text);
}

function mapped(values: Values, change: (text: string) => string): Values {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, change(String(value))]),
  );
}

/** The student's inputs are added, unless the link has its own or the step asks for the example. */
function drawnView(link: string, { example }: Step, values: Values): string {
  const filled = filledText(link, mapped(values, encodeURIComponent));
  const [path = '', search = ''] = filled.split(/\?(.*)/s);
  const given = new URLSearchParams(search);
  const inputs = [
    'key={key}',
    'nonce={nonce}',
    // In any other mode they would wait one click away, with the answers to other steps' questions.
    ...(given.get('mode') === 'quarter' ? ['words={a},{b},{c},{d}'] : []),
  ];
  const added = example ? [] : inputs.filter((input) => !given.has(input.replace(/=.*/, '')));
  const query = [search, ...added.map((input) => filledText(input, values))].filter(Boolean);
  return query.length > 0 ? `${path}?${query.join('&')}` : path;
}

export function drawnStep<Given extends Step>(step: Given, values: Values): Given {
  const inWords = mapped(values, readable);
  const prose = (text: string): string => filledText(text, inWords);
  const { question, notes } = step;
  return {
    ...step,
    view: drawnView(step.view, step, values),
    text: prose(step.text),
    notes: notes && prose(notes),
    question: question && {
      ...question,
      ask: prose(question.ask),
      answer: QUERY.parse(filledData(question.answer, values)),
      choices: question.choices && [
        ...new Set(question.choices.map((choice) => filledText(choice, values))),
      ],
      hints: question.hints.map(prose),
      reveal: question.reveal && drawnView(question.reveal, step, values),
    },
  };
}

/** With every `{name}` filled in. Without a draw it is for a sample student, as in a preview. */
export function drawnLesson<Given extends Assignment>(
  lesson: Given,
  { values }: Draw = sampleDraw(lesson.assignment.values),
): Given {
  return { ...lesson, steps: lesson.steps.map((step) => drawnStep(step, values)) };
}
