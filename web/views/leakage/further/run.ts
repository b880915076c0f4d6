/** Runs a next step. That of a sample set is run by its link, so that its result has one. */
import { withRemarks } from '../session/naming.ts';
import { linkOf, sampleTestOf } from '../../../core/power/sampleLinks.ts';
import { trySample } from '../session/samples.ts';
import { startRun } from '../session/runs.ts';
import type { TestSetup } from '../session/record.ts';
import { currentSession } from '../session/store.ts';
import { closeFollowUp, openFollowUp } from './store.ts';
import type { FollowUp } from './store.ts';

function sampleLinkOf({ capture, settings }: TestSetup): string | undefined {
  const earlier = currentSession().runs.find(
    (run) => run.sampleSet && run.setup?.capture === capture,
  );
  const test = sampleTestOf(earlier?.sampleSet ?? '');
  return test && linkOf({ ...test, settings });
}

export function runFollowUp(followUp: FollowUp): void {
  const name = withRemarks(followUp.setup.name, followUp.setup.settings);
  const setup = { ...followUp.setup, name, searchedFrom: undefined };
  closeFollowUp();
  const link = sampleLinkOf(setup);
  if (link) {
    trySample(link);
    return;
  }
  const remedy = { label: 'Back to its settings', act: () => openFollowUp(followUp) };
  startRun({ name: setup.name }, () => setup, remedy);
}
