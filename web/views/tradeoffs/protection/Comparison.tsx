import type { ReactNode } from 'react';
import { PlotBox } from '../../../ui/plots/PlotBox.tsx';
import { CIPHERS } from '../../../core/figures/published/diehl.ts';
import type { Choosing } from './Arrow.tsx';
import { ArrowMap } from './ArrowMap.tsx';
import { FACTOR_CHART, PUBLISHED_CHART } from './charts.ts';
import { CipherArrows } from './CipherArrows.tsx';
import { COSTS, ranked } from './costs.ts';
import type { Cost } from './costs.ts';
import { FactorChart } from './FactorChart.tsx';
import { CHACHA_PAIRS, REBUILT } from '../../../core/figures/protectionPairs.ts';
import { cipherNote, costHeading, mapHeading, NOTES, pairNote } from './captions.ts';
import { RebuiltLink } from './CipherLinks.tsx';
import type { Show } from './frames.ts';
import type { Picture } from './picture.ts';
import { costTable, FACTORS_TABLE } from './tables.ts';

/** The paper's own figures on the left, and everything as factors on the right. */
function Comparison({ cost, ...choosing }: { cost: Cost | undefined } & Choosing): ReactNode {
  const cipher = CIPHERS.find(({ name }) => name === choosing.chosen);
  const pair = CHACHA_PAIRS.find(({ masked }) => masked.id === choosing.chosen);
  const rebuilt = REBUILT.find(({ published }) => published === cipher);
  const note = (
    <p className="protection-note" aria-live="polite">
      {cipher ? cipherNote(cipher) : pair ? pairNote(pair) : NOTES[cost?.id ?? 'map']}{' '}
      {rebuilt && <RebuiltLink rebuilt={rebuilt} />}
    </p>
  );
  return cost ? (
    <div className="protection-columns">
      <div>
        <PlotBox minHeight={290}>
          {(size) => (
            <CipherArrows
              size={size}
              name="Eleven ciphers"
              title={cost.label}
              unit={cost.unit}
              provenance="published"
              source="Published by Diehl et al., 2018, on a Spartan-6."
              rows={ranked(cost, 'masked').map(({ cipher: { name }, plain, masked }) => ({
                name,
                label: name,
                ours: false,
                plain,
                masked,
              }))}
              {...choosing}
            />
          )}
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

export function paperPicture(show: Show, choosing: Choosing): Picture {
  const cost = Object.values(COSTS).find(({ id }) => id === show);
  return {
    heading: cost ? costHeading(cost) : mapHeading(),
    table: () => (cost ? costTable(cost) : FACTORS_TABLE),
    content: <Comparison cost={cost} {...choosing} />,
  };
}
