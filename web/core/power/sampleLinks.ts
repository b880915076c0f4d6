/** How a link names a test of a sample set: the set, then any steps and further tests, as in `messy;dc;pairs`. */
import { sampleRateOf } from './probe.ts';
import { SAMPLE_SETS } from './sampleSets.ts';
import type { SampleSet } from './sampleSets.ts';
import type { Settings } from '../statistics/result.ts';
import { partsOf } from '../statistics/steps.ts';

export interface SampleTest {
  set: SampleSet;
  settings: Settings;
}

const TESTS = ['search', 'pairs', 'chi2'] as const;

export function plainTest(set: SampleSet): SampleTest {
  return { set, settings: { order: 3, sampleRate: sampleRateOf(set.probe) } };
}

export function sampleTestOf(link: string): SampleTest | undefined {
  const [id, ...parts] = link.split(';');
  const set = SAMPLE_SETS.find((known) => known.id === id);
  const steps = parts.filter((part) => !TESTS.some((test) => test === part));
  if (!set || !steps.every((step) => partsOf(step).name && !step.includes(','))) return undefined;
  const settings: Settings = {
    ...plainTest(set).settings,
    ...(steps.length > 0 && { steps }),
    ...(parts.includes('search') ? { search: true } : parts.includes('pairs') && { pairs: {} }),
    ...(parts.includes('chi2') && { chi2: true }),
  };
  return { set, settings };
}

const asText = (settings: Settings): string =>
  JSON.stringify(
    Object.entries(settings)
      .filter(([, value]) => value !== undefined)
      .sort(),
  );

/** There is none if the settings choose a window, a lag or anything else that a link cannot say. */
export function linkOf({ set, settings }: SampleTest): string | undefined {
  const link = [set.id, ...(settings.steps ?? []), ...TESTS.filter((test) => settings[test])].join(
    ';',
  );
  const linked = sampleTestOf(link);
  return linked && asText(linked.settings) === asText(settings) ? link : undefined;
}
