/** The checks of an assignment that need no engine. */
import { PLAIN_MESSAGES } from '../schemaMessages.ts';
import { QUERY } from '../queries.ts';
import type { LessonFile, Question } from '../schema.ts';
import { sampleDraw } from './draw.ts';
import { filledData, placeholdersIn } from './placeholders.ts';
import type { Values } from './placeholders.ts';
import { STANDARD_NAMES } from './schema.ts';
import type { DrawnValue } from './schema.ts';

interface Fault {
  path: PropertyKey[];
  message: string;
}

function possibleValues({ from = 0, to = 0, among }: DrawnValue): (string | number)[] {
  return among ?? Array.from({ length: to - from + 1 }, (_, place) => from + place);
}

/** More than this many would take too long to try. */
const MOST_DRAWS = 5000;

function drawCount(values: readonly DrawnValue[]): number {
  return values.reduce(
    (count, { from = 0, to = 0, among }) => count * (among?.length ?? to - from + 1),
    1,
  );
}

/** Those of `values` that `data` names. */
export function valuesUsedBy(data: unknown, values: readonly DrawnValue[]): DrawnValue[] {
  const names = placeholdersIn(data);
  return values.filter(({ name }) => names.includes(name));
}

export function everyDraw(values: readonly DrawnValue[]): Values[] {
  return values.reduce<Values[]>(
    (draws, value) =>
      draws.flatMap((draw) =>
        possibleValues(value).map((each) => ({ ...draw, [value.name]: each })),
      ),
    [{}],
  );
}

/** Such as “For a student who draws cycle = 3: ”, or nothing if nothing is drawn. */
export function drawPrefix(draw: Values): string {
  const parts = Object.entries(draw).map(([name, value]) => `${name} = ${value}`);
  return parts.length > 0 ? `For a student who draws ${parts.join(', ')}: ` : '';
}

function faultsInQuery({ answer: query, choices }: Question, { assignment }: LessonFile): Fault[] {
  const sample = assignment && sampleDraw(assignment.values).values;
  const unknown = placeholdersIn(query).find((name) => !Object.hasOwn(sample ?? {}, name));
  if (assignment && unknown) return [];
  const used = valuesUsedBy([query, choices], assignment?.values ?? []);
  if (drawCount(used) > MOST_DRAWS) {
    const message = `Its values can be drawn in ${drawCount(used)} ways, and the checks try at most ${MOST_DRAWS}. Narrow their ranges`;
    return [{ path: [], message }];
  }
  for (const draw of everyDraw(used)) {
    const { error } = QUERY.safeParse(filledData(query, { ...sample, ...draw }), PLAIN_MESSAGES);
    if (error)
      return error.issues.map(({ path, message }) => ({
        path,
        message: drawPrefix(draw) + message,
      }));
  }
  return [];
}

function faultsInStep(step: LessonFile['steps'][number], lesson: LessonFile): Fault[] {
  const [{ question }, { assignment }] = [step, lesson];
  const faults = (question ? faultsInQuery(question, lesson) : []).map(({ path, message }) => ({
    path: ['question', 'answer', ...path],
    message,
  }));
  if (['hiddenKey', 'hiddenMessage'].includes(question?.answer.of ?? '') && !assignment?.traces)
    faults.push({
      path: ['question', 'answer'],
      message: 'Only an assignment with “traces” has a hidden key',
    });
  if (!assignment) return faults;
  const known = ['answer', ...STANDARD_NAMES, ...assignment.values.map(({ name }) => name)];
  const unknown = (data: unknown): string[] =>
    placeholdersIn(data).filter((name) => !known.includes(name));
  const named = unknown(step).map((name) => ({
    path: [],
    message: `The assignment draws no value called {${name}}`,
  }));
  const inTitle = placeholdersIn(step.title).map((name) => ({
    path: ['title'],
    message: `A title is the same for the whole class, so it cannot hold {${name}}`,
  }));
  if (question?.answer.of === 'stated')
    faults.push({
      path: ['question', 'answer'],
      message: 'Students could read a stated answer in the file, so homework needs a computed one',
    });
  // The student sees these before answering.
  if (placeholdersIn([question?.ask, question?.hints, question?.choices]).includes('answer'))
    faults.push({ path: ['question'], message: 'Homework never shows {answer} to the student' });
  return [...faults, ...named, ...inTitle];
}

/** In any lesson, since one that is no assignment must not use drawn values. */
export function faultsInAssignment(lesson: LessonFile): Fault[] {
  const { assignment, steps } = lesson;
  const faults = steps.flatMap((step, place) =>
    faultsInStep(step, lesson).map(({ path, message }) => ({
      path: ['steps', place, ...path],
      message,
    })),
  );
  if (!assignment) return faults;
  if (!steps.some(({ question }) => question))
    faults.push({ path: ['steps'], message: 'An assignment needs at least one question' });
  assignment.values.forEach(({ name }, place) => {
    if (assignment.values.findIndex((other) => other.name === name) < place)
      faults.push({
        path: ['assignment', 'values', place, 'name'],
        message: `Another value is called ${name}`,
      });
  });
  return faults;
}
