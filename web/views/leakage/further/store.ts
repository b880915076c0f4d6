/** The next step from a result: its traces are cleaned, or given further tests, and then run again. */
import type { Settings } from '../../../core/statistics/result.ts';
import { Store } from '../../../ui/store.ts';
import type { TestSetup } from '../session/record.ts';
import { startRun } from '../session/runs.ts';
import { currentSession, watchSession } from '../session/store.ts';

export interface FollowUp {
  screen: 'clean' | 'tests';
  setup: TestSetup;
  /** Takes the cleaned settings in place of a run, for a study that is being set up. */
  onCleaned?: (settings: Settings) => void;
}

export const followUpStore = new Store<FollowUp | undefined>(undefined);

export const openFollowUp = (followUp: FollowUp): void => followUpStore.set(followUp);
export const closeFollowUp = (): void => followUpStore.set(undefined);

// Other traces, or another result, take the place of a next step that was not finished.
let { added } = currentSession();
watchSession((session) => {
  if (session.draft || session.added !== added) closeFollowUp();
  added = session.added;
});

export function editSettings(changes: Partial<Settings>): void {
  const open = followUpStore.get();
  if (!open) return;
  const settings = { ...open.setup.settings, ...changes };
  openFollowUp({ ...open, setup: { ...open.setup, settings } });
}

/** Says in a word or two how the new result differs from the plain one. */
function nameOf({ name, settings: { search, pairs, chi2, steps } }: TestSetup): string {
  const plain = name.replace(/( \(\d+\))?(, (cleaned|searched|pairs|χ²))*( \(\d+\))?$/, '');
  const remarks = [
    steps?.length && 'cleaned',
    search && 'searched',
    pairs && 'pairs',
    chi2 && 'χ²',
  ];
  return [plain, ...remarks].filter(Boolean).join(', ');
}

export function runFollowUp(followUp: FollowUp): void {
  const setup = { ...followUp.setup, name: nameOf(followUp.setup) };
  closeFollowUp();
  const remedy = { label: 'Back to its settings', act: () => openFollowUp(followUp) };
  startRun({ name: setup.name }, () => setup, remedy);
}
