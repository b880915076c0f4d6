/** The t-test on operation counts, what breaks the window, and what the test cannot see. */
import type { Method, TimingReport } from '../../../../build/software/software.js';
import { Choice } from '../../../ui/Choice.tsx';
import { formatNumber } from '../../../core/text/numbers.ts';
import { NOISES, RUNS } from '../params.ts';
import type { FrameSettings, Settings } from '../params.ts';
import { HALF } from '../scene.ts';
import type { Scene } from '../scene.ts';
import { OUR_COUNTS } from '../captions.ts';
import { ScalarMenu, WindowChoices } from './controls.tsx';
import { littleEndian, titleOf } from './methods.ts';
import { TestPanel } from './TestPanel.tsx';
import {
  crossingsText,
  explain,
  headingOf,
  OUTCOME_NAMES,
  outcomeOf,
  totalText,
} from './verdicts.ts';

const FRAMES: Partial<FrameSettings>[] = [
  {},
  { runs: 20 },
  { runs: 100 },
  { runs: 1000 },
  { runs: 1000, noise: 1000 },
  { runs: 1000, method: 'skip-zero' },
  { runs: 1000, method: 'stop-early' },
  { runs: 1000, method: 'direct' },
  { runs: 1000, method: 'direct', observe: 'addresses' },
];

const QUESTION =
  'Count each method’s operations for one fixed scalar and for random ones. A t-test says whether the counts differ beyond chance.';

function describe(method: Method, { window, observe }: Settings, report?: TimingReport): string {
  if (!report) return '';
  const { lowest, highest } = report.spread;
  return `${titleOf(method, window)}: ${OUTCOME_NAMES[outcomeOf(report)]}. The runs’ ${observe} total ${lowest} to ${highest}, and ${totalText(report)}. Step by step, ${crossingsText(report) || 't is 0/0 throughout'}. ${explain(method, observe, report)}`;
}

export const timing: Scene = {
  title: 'Testing for leaks',
  frames: FRAMES,
  async prepare({ settings, lab, change }) {
    const { method, window, runs, observe, seed } = settings;
    const countsOperations = observe === 'operations';
    // Noise models a timer, so it applies only to counts. Double-and-add reads no table, so for
    // addresses the comparison is with the constant-time scan.
    const noise = countsOperations ? settings.noise : 0;
    const reference = countsOperations ? 'double-and-add' : 'constant';
    const scalar = littleEndian(settings.scalar);
    const test = async (way: Method): Promise<TimingReport | undefined> =>
      runs > 0 ? lab.test({ method: way, window, scalar, seed }, runs, observe, noise) : undefined;
    const [first, second] = [await test(reference), await test(method)];

    return {
      heading: first && second ? headingOf(settings, first, second) : QUESTION,
      description: `${describe(reference, settings, first)} ${describe(method, settings, second)}`,
      source: `${OUR_COUNTS} ${formatNumber(runs)} runs, with noise of standard deviation ${formatNumber(noise)}. The grey band is within the threshold.`,
      provenance: ['simulated'],
      controls: (
        <>
          <ScalarMenu seeded />
          <WindowChoices settings={settings} change={change} />
          <Choice
            label="Runs"
            value={runs}
            options={[...(runs ? [] : [0]), ...RUNS].map((many) => [
              many,
              `${formatNumber(many)} runs`,
            ])}
            onChange={(many) => change({ runs: many }, 'push')}
          />
          <Choice
            label="Watch"
            value={observe}
            options={[
              ['operations', 'Count operations'],
              ['addresses', 'Watch addresses'],
            ]}
            onChange={(chosen) => change({ observe: chosen }, 'push')}
          />
          {countsOperations && (
            <Choice
              label="Noise"
              value={noise}
              options={NOISES.map((level) => [
                level,
                level ? `Noise ${formatNumber(level)}` : 'No noise',
              ])}
              onChange={(level) => change({ noise: level }, 'push')}
            />
          )}
        </>
      ),
      widths: [HALF, HALF],
      panels: [
        <TestPanel method={reference} window={window} observe={observe} report={first} />,
        <TestPanel method={method} window={window} observe={observe} report={second} />,
      ],
    };
  },
};
