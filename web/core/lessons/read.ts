/** Reads and checks a lesson file. The build, the page and the command all use these checks. */
import { parse } from 'yaml';
import type { z } from 'zod';
import { faultsInAssignment } from './homework/faults.ts';
import { slug, spansOf, stepId } from './markup.ts';
import { LESSON, LESSON_VERSION } from './schema.ts';
import type { Glossary, LessonFile } from './schema.ts';
import { withReleasedScene } from './version1.ts';

export interface Fault {
  /** Such as `['steps', 1, 'question']`. */
  path: readonly PropertyKey[];
  message: string;
}

export type Checked = { lesson: LessonFile; faults?: never } | { lesson?: never; faults: Fault[] };

/** Such as “steps, number 2, question: …”, one on each line. */
export function faultText(faults: readonly Fault[]): string {
  const nameOf = (key: PropertyKey): string =>
    typeof key === 'number' ? `number ${key + 1}` : String(key);
  return faults
    .map(({ path, message }) => `${path.map(nameOf).join(', ') || 'the file'}: ${message}`)
    .join('\n');
}

export function readYaml<T>(schema: z.ZodType<T>, source: string): T {
  const { data, error } = schema.safeParse(parse(source));
  if (error) throw new Error(faultText(error.issues));
  return data;
}

function faultsInSteps({ steps, terms }: LessonFile, glossary: Glossary): Fault[] {
  const known = new Set([...glossary, ...terms].map(({ term }) => slug(term)));
  const names = steps.map(stepId);
  return steps.flatMap((step, place) => {
    const { text, notes = '', question } = step;
    const messages: string[] = [];
    if (!stepId(step) || names.indexOf(stepId(step)) < place)
      messages.push(
        'Links name a step by its id or its title, so it needs words that no other step has',
      );
    if (!question && `${text} ${notes}`.includes('{answer}'))
      messages.push('It has {answer}, but no question');
    const texts = [text, notes, question?.ask ?? '', ...(question?.hints ?? [])];
    for (const span of texts.flatMap(spansOf))
      if (span.kind === 'term' && !known.has(span.term))
        messages.push(`The glossary has no “${span.term}”`);
    return messages.map((message) => ({ path: ['steps', place], message }));
  });
}

function upgraded(lesson: LessonFile): LessonFile {
  if (lesson.version === LESSON_VERSION) return lesson;
  const steps = lesson.steps.map(({ view, question, ...step }) => ({
    ...step,
    view: withReleasedScene(view),
    ...(question && {
      question: {
        ...question,
        ...(question.reveal && { reveal: withReleasedScene(question.reveal) }),
      },
    }),
  }));
  return { ...lesson, version: LESSON_VERSION, steps };
}

/** Gives the lesson in today's version of the format, or its faults. */
export function checkLesson(data: unknown, glossary: Glossary): Checked {
  const { data: lesson, error } = LESSON.safeParse(data);
  if (error) {
    // A later version's new fields would only bury the cause.
    const version = error.issues.filter(({ path }) => path[0] === 'version');
    return { faults: version.length > 0 ? version : error.issues };
  }
  const faults = [...faultsInSteps(lesson, glossary), ...faultsInAssignment(lesson)];
  return faults.length > 0 ? { faults } : { lesson: upgraded(lesson) };
}

export function readLesson(source: string, glossary: Glossary): LessonFile {
  const { lesson, faults } = checkLesson(parse(source), glossary);
  if (faults) throw new Error(faultText(faults));
  return lesson;
}
