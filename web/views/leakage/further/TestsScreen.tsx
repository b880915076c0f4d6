import type { ReactNode } from 'react';
import type { Settings } from '../../../core/statistics/result.ts';
import type { PlannedTrial } from '../../../core/statistics/search.ts';
import { stepsText } from '../../../core/statistics/steps.ts';
import { listed } from '../../../core/text/listed.ts';
import { formatNumber } from '../../../core/text/numbers.ts';
import { CommittedRow } from '../../../ui/fields.tsx';
import { useHelpScreen } from '../../../ui/help/screen.ts';
import { ViewFrame } from '../../../ui/ViewFrame.tsx';
import { ProblemBanner } from '../ProblemBanner.tsx';
import { wholeNumberOf } from '../session/settings.ts';
import { readinessOf } from './cost.ts';
import { Footer } from './Footer.tsx';
import { PairSketch } from './PairSketch.tsx';
import { editSettings } from './store.ts';
import type { FollowUp } from './store.ts';
import type { Previewed } from './usePreview.ts';

interface OptionProps {
  type: 'radio' | 'checkbox';
  title: string;
  checked: boolean;
  changes: Partial<Settings>;
  children?: ReactNode;
}

function Option({ type, title, checked, changes, children }: OptionProps): ReactNode {
  return (
    <div className="test-option">
      <label className="tick">
        <input {...{ type, checked }} name={type} onChange={() => editSettings(changes)} />
        {title}
      </label>
      {children}
    </div>
  );
}

function searchText(trials: PlannedTrial[] | undefined): string {
  const widths = trials?.flatMap(({ width }) => (width > 1 ? width : [])) ?? [];
  const averages = widths.length > 0 ? `${listed(widths)} samples` : 'several widths';
  return `Tests pairs as they are, then without drift and jitter, and then as averages of ${averages}. You need not know where the leak is.`;
}

/** Text that is empty, or a whole number in this range. */
const optionalNumber = (least: number, most: number) => (text: string) => {
  const value = wholeNumberOf(text);
  if (text === '' || (value >= least && value <= most)) return undefined;
  return `This needs a whole number from ${formatNumber(least)} to ${formatNumber(most)}.`;
};

/** The tests that see what the t-test of single samples cannot. */
export function TestsScreen(props: { followUp: FollowUp; previewed: Previewed }): ReactNode {
  const { followUp, previewed } = props;
  useHelpScreen('tests');
  const { capture, settings } = followUp.setup;
  const { search, pairs, chi2, steps } = settings;
  const { trials, ...readiness } = readinessOf(followUp.setup, previewed);
  const { sampleCount } = capture;
  const { start = 0, end = sampleCount } = settings.samples ?? {};
  const setWindow = (samples: { start: number; end: number }): void =>
    editSettings({ samples: samples.end - samples.start < sampleCount ? samples : undefined });

  return (
    <ViewFrame
      heading="A masked device can hide from every single sample, and still leak in a pair of them."
      transport={<Footer followUp={followUp} {...readiness} />}
    >
      <ProblemBanner />
      <div className="plot-columns">
        <div className="plot-main">
          <PairSketch />
        </div>
        <section className="plot-side setup-form" aria-label="Further tests">
          <fieldset>
            <legend>Pairs of samples</legend>
            <Option
              type="radio"
              title="Search for me"
              checked={!!search}
              changes={{ search: true, pairs: undefined }}
            >
              <p className="soft small">{searchText(trials)}</p>
            </Option>
            <Option
              type="radio"
              title={`Test the samples ${steps ? 'after my steps' : 'as they are'}`}
              checked={!!pairs}
              changes={{ search: undefined, pairs: {} }}
            >
              {pairs && (
                <CommittedRow
                  label="Largest lag"
                  value={String(pairs.maxLag ?? '')}
                  placeholder="most samples apart"
                  check={optionalNumber(1, sampleCount)}
                  onCommit={(text) =>
                    editSettings({ pairs: { maxLag: wholeNumberOf(text) || undefined } })
                  }
                />
              )}
            </Option>
            <Option
              type="radio"
              title="Test no pairs"
              checked={!search && !pairs}
              changes={{ search: undefined, pairs: undefined }}
            />
          </fieldset>
          <fieldset>
            <legend>Whole distributions</legend>
            <Option
              type="checkbox"
              title="Pearson’s χ² test"
              checked={!!chi2}
              changes={{ chi2: !chi2 || undefined }}
            >
              <p className="soft small">
                Compares the two classes’ histograms at each sample, and so sees any difference in
                shape.
              </p>
            </Option>
          </fieldset>
          <fieldset>
            <legend>Samples of the files</legend>
            <CommittedRow
              label="First"
              value={String(start)}
              check={optionalNumber(0, end - 1)}
              onCommit={(text) => setWindow({ start: wholeNumberOf(text) || 0, end })}
            />
            <CommittedRow
              label="Last"
              value={String(end - 1)}
              check={optionalNumber(start, sampleCount - 1)}
              onCommit={(text) => setWindow({ start, end: wholeNumberOf(text) + 1 || sampleCount })}
            />
            {steps && <p className="soft small">They are tested after {stepsText(steps)}.</p>}
          </fieldset>
        </section>
      </div>
    </ViewFrame>
  );
}
