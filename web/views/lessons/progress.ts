/** What the user has seen and predicted. Without storage, it lasts until the page is closed. */
import { useSyncExternalStore } from 'react';
import { Changes } from '../../ui/changes.ts';
import { parseVisits } from './visit.ts';
import type { Visit } from './visit.ts';

/** A JSON list of `Visit`s, latest last. Another format takes another key, and leaves this one alone. */
const KEY = 'chacha-lab.lessons.v1';

const changes = new Changes();
let visits: readonly Visit[] | undefined;
let storageFailed = false;

/** Read afresh, since another tab may have added to it. */
export function storedVisits(): readonly Visit[] {
  try {
    if (!storageFailed) return parseVisits(localStorage.getItem(KEY));
  } catch {
    storageFailed = true;
  }
  return visits ?? [];
}

window.addEventListener('storage', ({ key }) => {
  if (key !== KEY && key !== null) return;
  visits = storedVisits();
  changes.announce();
});

export function saveVisits(next: readonly Visit[]): void {
  visits = next;
  try {
    localStorage.setItem(KEY, JSON.stringify(next));
  } catch {
    storageFailed = true;
  }
  changes.announce();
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
  return useSyncExternalStore(changes.subscribe, () => (visits ??= storedVisits()));
}

export function isProgressKept(): boolean {
  return !storageFailed;
}
