/** What the user has seen and predicted. Without storage, it lasts until the page is closed. */
import { useSyncExternalStore } from 'react';
import { Changes } from '../ui/changes.ts';

/** A JSON list of `Visit`s, latest last. Another format takes another key, and leaves this one alone. */
const KEY = 'chacha-lab.lessons.v1';

export interface Visit {
  lesson: string;
  step: string;
  /** The first prediction, if there was one. */
  predicted?: string;
  right?: boolean;
}

function isVisit(item: unknown): item is Visit {
  const { lesson, step, predicted = '', right = false } = (item ?? {}) as Record<string, unknown>;
  return (
    [lesson, step, predicted].every((field) => typeof field === 'string') &&
    typeof right === 'boolean'
  );
}

/** Damage loses only the visits that it touches. */
export function parseVisits(stored: string | null): Visit[] {
  try {
    const list: unknown = JSON.parse(stored ?? '[]');
    return Array.isArray(list) ? list.filter(isVisit) : [];
  } catch {
    return [];
  }
}

const changes = new Changes();
let visits: readonly Visit[] | undefined;
let storageFailed = false;

/** Read afresh, since another tab may have added to it. */
function latest(): readonly Visit[] {
  try {
    if (!storageFailed) return parseVisits(localStorage.getItem(KEY));
  } catch {
    storageFailed = true;
  }
  return visits ?? [];
}

function save(next: readonly Visit[]): void {
  visits = next;
  try {
    localStorage.setItem(KEY, JSON.stringify(next));
  } catch {
    storageFailed = true;
  }
  changes.announce();
}

export function recordVisit(visit: Visit): void {
  const all = latest();
  const earlier = all.find(({ lesson, step }) => lesson === visit.lesson && step === visit.step);
  save([...all.filter((other) => other !== earlier), { ...visit, ...earlier }]);
}

export function forgetVisits(): void {
  save([]);
}

export function useVisits(): readonly Visit[] {
  return useSyncExternalStore(changes.subscribe, () => (visits ??= latest()));
}

export function isProgressKept(): boolean {
  return !storageFailed;
}
