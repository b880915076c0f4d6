/** Reads and checks a lesson file. The build, the page and the command all use these checks. */
import { parse } from 'yaml';
import type { z } from 'zod';
import { DRAFT } from './draft.ts';
import type { Draft, DraftStep } from './draft.ts';
import { frameFault } from './frames.ts';
import { faultsInAssignment } from './homework/faults.ts';
import { slug, spansOf, stepId } from './markup.ts';
import { PLAIN_MESSAGES } from './schemaMessages.ts';
import { LESSON, LESSON_VERSION } from './schema.ts';
import type { Glossary, LessonFile } from './schema.ts';
import { withReleasedScenes } from './version1.ts';
import { parseLessonYaml } from './yaml.ts';

export interface Fault {
  /** Such as `['steps', 1, 'question']`. */
  path: readonly PropertyKey[];
  message: string;
  /** The fields at `path` that a lesson does not have, if that is the fault. */
  keys?: readonly string[];
}

export type Checked = { lesson: LessonFile; faults?: never } | { lesson?: never; faults: Fault[] };

const MOST_FAULTS_SHOWN = 12;

/** Such as “steps, number 2, question: …”, one on each line. */
export function faultText(faults: readonly Fault[]): string {
  const nameOf = (key: PropertyKey): string =>
    typeof key === 'number' ? `number ${key + 1}` : String(key);
  const more = faults.length - MOST_FAULTS_SHOWN;
  return faults
    .slice(0, MOST_FAULTS_SHOWN)
    .map(({ path, message }) => `${path.map(nameOf).join(', ') || 'the file'}: ${message}`)
    .concat(more > 0 ? [`and ${more} more`] : [])
    .join('\n');
}

export function readYaml<T>(schema: z.ZodType<T>, source: string): T {
  const { data, error } = schema.safeParse(parse(source), PLAIN_MESSAGES);
  if (error) throw new Error(faultText(error.issues));
  return data;
}

function faultsInLink(path: PropertyKey[], link: string | undefined): Fault[] {
  const frame = link?.replace(/^[^#]*#/, '');
  // The schema refuses any other.
  const message = frame?.startsWith('/') && frameFault(frame);
  return message ? [{ path, message }] : [];
}

function faultsInStep(step: DraftStep, knownTerms: Set<string> | undefined): Fault[] {
  const { text, notes = '', view, question } = step;
  const texts: [PropertyKey[], string][] = [
    [['text'], text],
    [['notes'], notes],
    [['question', 'ask'], question?.ask ?? ''],
    ...(question?.hints ?? []).map((hint, at): [PropertyKey[], string] => [
      ['question', 'hints', at],
      hint,
    ]),
  ];
  const faults = [
    ...faultsInLink(['view'], view),
    ...faultsInLink(['question', 'reveal'], question?.reveal),
  ];
  for (const [path, words] of texts) {
    if (!question && words.includes('{answer}'))
      faults.push({ path, message: 'It has {answer}, but no question' });
    for (const span of spansOf(words))
      if (span.kind === 'term' && knownTerms?.has(span.term) === false)
        faults.push({
          path,
          message: `The glossary has no “${span.term}”. Add it to the lesson’s own terms, or remove the brackets`,
        });
  }
  const { of, value } = question?.answer ?? {};
  if (of === 'stated' && value && !question?.choices?.includes(value as string))
    faults.push({
      path: ['question', 'choices'],
      message: 'An answer of your own must be one of the choices',
    });
  return faults;
}

/** The checks beyond the schema. They run on an unfinished lesson too, so that its author sees all at once. */
function faultsInDraft({ steps, terms }: Draft, glossary?: Glossary): Fault[] {
  const known = glossary && new Set([...glossary, ...terms].map(({ term }) => slug(term)));
  const names = new Set<string>();
  const inSteps = steps.flatMap((step, place) => {
    const faults = faultsInStep(step, known);
    const name = stepId(step);
    if ((!name && step.title.trim()) || (name && names.has(name)))
      faults.push({
        path: [],
        message:
          'Links name a step by its id or its title, so it needs words that no other step has',
      });
    names.add(name);
    return faults.map((fault) => ({ ...fault, path: ['steps', place, ...fault.path] }));
  });
  return [
    ...terms.flatMap(({ view }, at) => faultsInLink(['terms', at, 'view'], view)),
    ...inSteps,
  ];
}

/** Gives the lesson in today's version of the format, or its faults. Without a glossary, any term passes. */
export function checkLesson(data: unknown, glossary?: Glossary): Checked {
  if (typeof data !== 'object' || data === null || !('steps' in data || 'version' in data)) {
    const message = data === null ? 'It is empty' : 'It has no “steps”, so it is not a lesson';
    return { faults: [{ path: [], message }] };
  }
  const { data: lesson, error } = LESSON.safeParse(data, PLAIN_MESSAGES);
  // A later version's new fields would add errors that hide the real cause.
  const version = error?.issues.filter(({ path }) => path[0] === 'version') ?? [];
  if (version.length > 0) return { faults: version };
  const draft = DRAFT.safeParse(data).data;
  const faults = [
    ...(error?.issues ?? []),
    ...(draft ? faultsInDraft(draft, glossary) : []),
    ...(lesson ? faultsInAssignment(lesson) : []),
  ];
  if (!lesson || faults.length > 0) return { faults };
  const steps = lesson.version === 1 ? withReleasedScenes(lesson.steps) : lesson.steps;
  return { lesson: { ...lesson, version: LESSON_VERSION, steps } };
}

/** As `checkLesson`, but it throws the faults. */
export function requireLesson(data: unknown, glossary?: Glossary): LessonFile {
  const { lesson, faults } = checkLesson(data, glossary);
  if (faults) throw new Error(faultText(faults));
  return lesson;
}

export function readLesson(source: string, glossary: Glossary): LessonFile {
  return requireLesson(parseLessonYaml(source), glossary);
}
