/** The lessons that are being written in this browser. Their names are `draft_ID`. */
import { DRAFT } from '../../../core/lessons/draft.ts';
import type { Draft } from '../../../core/lessons/draft.ts';
import { lessonOf } from '../../../core/lessons/lesson.ts';
import type { Lesson } from '../../../core/lessons/lesson.ts';
import { sharedName } from '../../../core/lessons/link.ts';
import { DRAFT_PREFIX } from '../../../core/lessons/names.ts';
import { checkLesson } from '../../../core/lessons/read.ts';
import { warnBeforeUnload } from '../../../ui/warnBeforeUnload.ts';
import { GLOSSARY } from '../course.ts';
import { findLesson, setLesson } from './loaded.ts';
import { browserRecords } from './records.ts';

export const drafts = browserRecords('chacha-lab.lesson-drafts.', (value) => {
  const draft = DRAFT.safeParse(value).data;
  return draft?.steps.length ? draft : undefined;
});

warnBeforeUnload(() => drafts.list().records.some(({ isStored }) => !isStored));

export function titleOf({ title }: Draft): string {
  return title.trim() || 'Untitled lesson';
}

/** Undefined while the draft has a fault. */
export function runnableDraft(id: string, draft: Draft): Lesson | undefined {
  const { lesson } = checkLesson(draft, GLOSSARY);
  return (
    lesson && { ...lessonOf(DRAFT_PREFIX + id, lesson), portableName: () => sharedName(lesson) }
  );
}

export function requireDraft(name: string): { id: string; value: Draft } {
  const kept = drafts.find(name.replace(/^[a-z]+_/, ''));
  if (kept) return kept;
  throw new Error(
    'This address is of a draft, and a draft stays in the browser where it was written. Ask its author for a link or a file from the editor’s Share page.',
  );
}

export function loadDraft(name: string): Lesson {
  const { id, value } = requireDraft(name);
  const lesson = runnableDraft(id, value);
  if (lesson) return lesson;
  throw new Error(
    `“${titleOf(value)}” is not finished. Open it in the editor to see what it lacks.`,
  );
}

// A draft that has been run follows its edits, in this tab or another.
const followed = new Map<string, Draft>();
drafts.subscribe(() => {
  for (const { id, value } of drafts.list().records) {
    if (followed.get(id) === value || !findLesson(DRAFT_PREFIX + id)) continue;
    followed.set(id, value);
    const lesson = runnableDraft(id, value);
    if (lesson) setLesson(lesson);
  }
});
