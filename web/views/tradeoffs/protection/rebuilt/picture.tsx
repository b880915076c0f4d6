/** Our designs of the paper's ciphers, with each factor beside the published one. */
import type { ComponentProps, ReactNode } from 'react';
import { REBUILT } from '../../../../core/figures/protectionPairs.ts';
import type { Rebuilt } from '../../../../core/figures/protectionPairs.ts';
import { PlotBox } from '../../../../ui/plots/PlotBox.tsx';
import type { Choosing } from '../Arrow.tsx';
import { Beside, Paragraphs } from '../Beside.tsx';
import { verbOf } from '../captions.ts';
import { RebuiltLink } from '../CipherLinks.tsx';
import { publishedFactor } from '../costs.ts';
import type { Show } from '../frames.ts';
import { isOutOfDate } from '../measures.ts';
import type { Picture } from '../picture.ts';
import { cipherHeading, comparisonHeading, cyclesHeading, overallHeading } from './captions.ts';
import { averageOf, COMPARISONS, factorsOf } from './comparisons.ts';
import type { Comparison } from './comparisons.ts';
import { CyclesTable } from './CyclesTable.tsx';
import { PairedFactors } from './PairedFactors.tsx';
import type { PairedRow } from './PairedFactors.tsx';
import { DesignsPanel, ReasonsPanel } from './Panels.tsx';
import { NOTES } from './notes.ts';
import { cyclesReasons } from './reasons.ts';
import { comparisonTable, CYCLES_TABLE, REBUILT_TABLE } from './tables.ts';

const NAMES = REBUILT.map(({ published }) => published.name);

function chart(props: Omit<ComponentProps<typeof PairedFactors>, 'size'>): ReactNode {
  return <PlotBox minHeight={380}>{(size) => <PairedFactors size={size} {...props} />}</PlotBox>;
}

/** A row for each metric: the averages, or one cipher's factors. */
function overallRows(rebuilt: Rebuilt | undefined): PairedRow[] {
  return COMPARISONS.map((comparison) => {
    const { label, ours } = comparison;
    const row = { name: label.replace('Throughput per', 'Per'), provenance: ours.provenance };
    if (rebuilt)
      return { ...row, factors: factorsOf(rebuilt, comparison), stale: isOutOfDate(rebuilt) };
    const factors = averageOf(comparison);
    const remark = factors && `${factors.agreeing} of ${factors.count} agree`;
    return { ...row, factors, remark, stale: REBUILT.some(isOutOfDate) };
  });
}

/** A row for each cipher, in the order of the paper's factors. */
function cipherRows(comparison: Comparison, { chosen, onChoose }: Choosing): PairedRow[] {
  const theirs = ({ published }: Rebuilt): number => publishedFactor(published, comparison);
  return [
    ...REBUILT.toSorted((a, b) => theirs(a) - theirs(b)).map((rebuilt) => {
      const { name } = rebuilt.published;
      return {
        name,
        factors: factorsOf(rebuilt, comparison),
        stale: isOutOfDate(rebuilt),
        chosen: name === chosen,
        onPress: () => onChoose(name),
      };
    }),
    { name: 'Average', factors: averageOf(comparison), isMean: true },
  ];
}

export function rebuiltPicture(show: Show, choosing: Choosing): Picture {
  const rebuilt = REBUILT.find(({ published }) => published.name === choosing.chosen);
  const comparison = COMPARISONS.find(({ id }) => id === show);
  const beside = (figure: ReactNode, panel: ReactNode): ReactNode => (
    <Beside figure={figure} names={NAMES} {...choosing}>
      {panel}
    </Beside>
  );
  if (comparison) {
    const { id, label, ours } = comparison;
    return {
      heading: comparisonHeading(comparison),
      table: () => comparisonTable(comparison),
      content: beside(
        chart({
          title: `${label} ${verbOf(comparison)} by:`,
          provenance: ours.provenance,
          method: `${ours.provenance}, from ${ours.label}`,
          rows: cipherRows(comparison, choosing),
        }),
        rebuilt ? (
          <ReasonsPanel rebuilt={rebuilt} comparison={comparison} />
        ) : (
          <Paragraphs texts={NOTES[id]} />
        ),
      ),
    };
  }
  if (show === 'cycles')
    return {
      heading: cyclesHeading(),
      table: () => CYCLES_TABLE,
      content: beside(
        <CyclesTable {...choosing} />,
        <>
          <Paragraphs texts={rebuilt ? cyclesReasons(rebuilt) : NOTES.cycles} />
          {rebuilt && <RebuiltLink rebuilt={rebuilt} />}
        </>,
      ),
    };
  return {
    heading: rebuilt ? cipherHeading(rebuilt) : overallHeading(),
    table: () => REBUILT_TABLE,
    content: beside(
      chart({
        title: rebuilt ? 'Masking makes it worse by:' : 'On average, worse by:',
        method: 'from 7-series LUTs, the ECP5’s clock, and switching in place of power and energy',
        rows: overallRows(rebuilt),
      }),
      rebuilt ? <DesignsPanel rebuilt={rebuilt} /> : <Paragraphs texts={NOTES.map} />,
    ),
  };
}
