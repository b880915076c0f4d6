import type { ReactNode } from 'react';
import { PlotBox } from '../../../ui/plots/PlotBox.tsx';
import { CIPHERS } from '../../../core/figures/published/diehl.ts';
import type { Choosing } from './Arrow.tsx';
import { ArrowMap } from './ArrowMap.tsx';
import { FACTOR_CHART, PUBLISHED_CHART } from './charts.ts';
import { CipherArrows } from './CipherArrows.tsx';
import type { Cost } from './costs.ts';
import { FactorChart } from './FactorChart.tsx';
import { PAIRS } from '../../../core/figures/protectionPairs.ts';
import { cipherNote, NOTES, pairNote } from './captions.ts';

/** The paper's own figures on the left, and everything as factors on the right. */
export function Comparison({
  cost,
  ...choosing
}: { cost: Cost | undefined } & Choosing): ReactNode {
  const cipher = CIPHERS.find(({ name }) => name === choosing.chosen);
  const pair = PAIRS.find(({ masked }) => masked.id === choosing.chosen);
  const note = (
    <p className="protection-note" aria-live="polite">
      {cipher ? cipherNote(cipher) : pair ? pairNote(pair) : NOTES[cost?.id ?? 'map']}
    </p>
  );
  return cost ? (
    <div className="protection-columns">
      <div>
        <PlotBox minHeight={290}>
          {(size) => <CipherArrows size={size} cost={cost} {...choosing} />}
        </PlotBox>
        {note}
      </div>
      <div>
        <PlotBox minHeight={500}>
          {(size) => <FactorChart size={size} cost={cost} {...choosing} />}
        </PlotBox>
      </div>
    </div>
  ) : (
    <div className="protection-columns maps">
      <div>
        <PlotBox minHeight={250}>
          {(size) => <ArrowMap size={size} chart={PUBLISHED_CHART} {...choosing} />}
        </PlotBox>
      </div>
      <div>
        <PlotBox minHeight={250}>
          {(size) => <ArrowMap size={size} chart={FACTOR_CHART} {...choosing} />}
        </PlotBox>
        {note}
      </div>
    </div>
  );
}
