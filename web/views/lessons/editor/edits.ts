/** Drafts, and the changes that the editor makes to them. Each gives a new draft. */
import { DRAFT } from '../../../core/lessons/draft.ts';
import type { Draft, DraftStep } from '../../../core/lessons/draft.ts';
import { stepId } from '../../../core/lessons/markup.ts';
import { checkLesson, faultText } from '../../../core/lessons/read.ts';
import { LESSON_VERSION } from '../../../core/lessons/schema.ts';
import { withReleasedScenes } from '../../../core/lessons/version1.ts';
import { GLOSSARY } from '../course.ts';
import { newId } from '../library/records.ts';

export type Path = readonly (string | number)[];

const FIRST_VIEW = '/rounds';
const MOST_STEPS = 400;

/** Its id is random and never changes, so that links and progress outlast its title and its place. */
export function newStep(view: string): DraftStep {
  return { id: newId(), title: '', view, text: '' };
}

export function blankDraft(step = newStep(FIRST_VIEW)): Draft {
  const empty = { title: '', summary: '', outcomes: [], terms: [] };
  return { version: LESSON_VERSION, uid: newId(), ...empty, steps: [step] };
}

/** From a file's data, which may be unfinished. Each step keeps the name that links know it by. */
export function draftFrom(data: unknown): Draft {
  const draft = DRAFT.safeParse(data).data;
  const { faults = [] } = checkLesson(data, GLOSSARY);
  const isForeign = faults.some(({ path }) => path[0] === 'version');
  if (!draft?.steps.length || draft.steps.length > MOST_STEPS || isForeign)
    throw new Error(faultText(faults));
  const names = new Set(['']);
  const named = draft.steps.map((step) => {
    const id = names.has(stepId(step)) ? newId() : stepId(step);
    names.add(id);
    return { ...step, id, view: step.view.replace(/^[^#]*#/, '') };
  });
  const steps = draft.version === LESSON_VERSION ? named : withReleasedScenes(named);
  return { ...draft, version: LESSON_VERSION, uid: draft.uid ?? newId(), steps };
}

/** A lesson of its own, which shares no progress, seed or marking key with the original. */
export function copyOf(draft: Draft): Draft {
  const { values, traces } = draft.assignment ?? {};
  const assignment = draft.assignment && { values, traces };
  return { ...draft, assignment, uid: newId(), title: `${draft.title} (copy)` };
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((within, key) => (Object(within) as Record<string, unknown>)[key], data);
}

/** Undefined removes the field, or the item of a list. */
export function withValue<Data>(data: Data, [key, ...rest]: Path, value: unknown): Data {
  if (key === undefined) return value as Data;
  const inner = withValue(valueAt(data, [key]), rest, value);
  if (typeof key === 'number') {
    const items: unknown[] = Array.isArray(data) ? data : [];
    return items.toSpliced(key, 1, ...(inner === undefined ? [] : [inner])) as Data;
  }
  const fields = Object.entries({ ...(typeof data === 'object' && data), [key]: inner });
  return Object.fromEntries(fields.filter(([, each]) => each !== undefined)) as Data;
}

export function withStepAt(draft: Draft, index: number, step: DraftStep): Draft {
  return { ...draft, steps: draft.steps.toSpliced(index, 0, step) };
}

export function withStepMoved(draft: Draft, from: number, to: number): Draft {
  const step = draft.steps[from];
  return step ? withStepAt(withValue(draft, ['steps', from], undefined), to, step) : draft;
}
