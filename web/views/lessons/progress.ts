/** What the user has seen and predicted. Without storage, it lasts until the page is closed. */
import { Store, useStore } from '../../ui/store.ts';
import { Stored } from '../../ui/stored.ts';
import { isPreview } from './library/names.ts';
import { visitsIn } from './visit.ts';
import type { Visit } from './visit.ts';

/**
 * Holds a JSON list of `Visit`s, latest last. A new format must use a new key, and leave this one
 * alone.
 */
const KEY = 'chacha-lab.lessons.v1';

const stored = new Stored('localStorage', KEY);
/** An author's visits to a preview, which are never stored. */
let previewVisits: readonly Visit[] = [];
const visits = new Store(storedVisits());

/** Read afresh, since another tab may have added to it. */
export function storedVisits(): readonly Visit[] {
  return [...visitsIn(stored.read()), ...previewVisits];
}

window.addEventListener('storage', ({ key }) => {
  if (key === KEY || key === null) visits.set(storedVisits());
});

export function saveVisits(next: readonly Visit[]): void {
  previewVisits = next.filter(({ lesson }) => isPreview(lesson));
  stored.write(next.filter(({ lesson }) => !isPreview(lesson)));
  visits.set(next);
}

/** Makes the step the latest visited, and returns its record after `change`. */
export function recordVisit(
  lesson: string,
  step: string,
  change: (visit: Visit) => Visit = (visit) => visit,
): Visit {
  const all = storedVisits();
  const earlier = all.find((visit) => visit.lesson === lesson && visit.step === step);
  const visit = change(earlier ?? { lesson, step });
  saveVisits([...all.filter((other) => other !== earlier), visit]);
  return visit;
}

export function useVisits(): readonly Visit[] {
  return useStore(visits);
}

export function isProgressKept(): boolean {
  return stored.isKept;
}
