/**
 * Finds a lesson by the name that an address gives it. A built-in lesson's name has no underscore.
 * Any other is `KIND_REST`, without a dot, and its kind's provider loads it. So no lesson can take
 * the place or the progress of one of another kind.
 */
import type { Lesson } from '../../../core/lessons/lesson.ts';
import { findLesson, setLesson } from './loaded.ts';

export { findLesson };

/**
 * Gives the lesson with that whole name, or throws an error whose message is for the user. One
 * that builds on another lesson gets it from `load`.
 */
type Provider = (name: string, load: (name: string) => Promise<Lesson>) => Lesson | Promise<Lesson>;

/** By kind. Each is imported when it is first needed. */
const PROVIDERS = new Map<string, () => Promise<Provider>>([
  ['homework', async () => (await import('../homework/provider.ts')).workLesson],
  ['draft', async () => (await import('./drafts.ts')).loadDraft],
  ['edit', async () => (await import('../editor/preview.ts')).loadPreview],
  ['shared', async () => (await import('./received.ts')).loadShared],
  ['site', async () => (await import('./hosted.ts')).loadHosted],
]);

/** Asks the provider afresh. Afterwards `findLesson` has the lesson too. */
export async function loadLesson(name: string): Promise<Lesson> {
  const provider = await PROVIDERS.get(/^[a-z]+(?=_)/.exec(name)?.[0] ?? '')?.();
  const lesson = provider ? await provider(name, loadLesson) : findLesson(name);
  if (!lesson) throw new Error(`There is no lesson “${name.slice(0, 60)}”.`);
  if (lesson.assignment) throw new Error(`“${lesson.title}” is homework. Open it under Homework.`);
  if (provider) setLesson(lesson, name);
  return lesson;
}
