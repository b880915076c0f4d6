/** What the panel says of the chosen cipher. */
import type { ReactNode } from 'react';
import type { Design } from '../../../../core/design.ts';
import { isRepair } from '../../../../core/figures/protectionPairs.ts';
import type { Rebuilt } from '../../../../core/figures/protectionPairs.ts';
import { counted, formatNumber } from '../../../../core/text/numbers.ts';
import { Paragraphs } from '../Beside.tsx';
import { times } from '../captions.ts';
import { DesignLinks, RebuiltLink } from '../CipherLinks.tsx';
import { publishedFactor } from '../costs.ts';
import { Evidence, evidenceOf } from '../Evidence.tsx';
import { factorIn, MEASURES } from '../measures.ts';
import { cyclesPerBlock, randomBits } from './comparisons.ts';
import type { Comparison } from './comparisons.ts';
import { reasonsFor } from './reasons.ts';

/** Against the protected design that it repairs. */
function priceOf({ published, masked }: Rebuilt, repair: Design): string {
  const cycles = counted(cyclesPerBlock({ published, masked: repair }), 'cycle');
  const [area, speed] = [MEASURES.lut6s, MEASURES.mbps].map((measure) =>
    factorIn({ plain: masked, masked: repair }, measure),
  );
  const measured =
    area && speed
      ? `, ${times(area)} the LUTs (measured) and ${times(1 / speed)} the throughput (estimated)`
      : '';
  return `repairs a leak through glitches, with ${cycles} a block${measured}.`;
}

export function DesignsPanel({ rebuilt }: { rebuilt: Rebuilt }): ReactNode {
  const { published, plain, masked, variants } = rebuilt;
  return (
    <>
      <p>
        A block takes {counted(cyclesPerBlock(rebuilt), 'cycle')} (the paper:{' '}
        {formatNumber(published.cyclesPerBlock)}). Protected, it draws{' '}
        {counted(randomBits(rebuilt), 'random bit')} a cycle (the paper:{' '}
        {formatNumber(published.randomBitsPerCycle)}).
      </p>
      <DesignLinks design={plain}>leaks in the t-test.</DesignLinks>
      <DesignLinks
        design={masked}
      >{`stays quiet in it at first order${variants.some(isRepair) ? ', unless glitches are counted' : ''}.`}</DesignLinks>
      {variants.map((design) => (
        <DesignLinks key={design.id} design={design}>
          {isRepair(design) ? priceOf(rebuilt, design) : 'is built to leak.'}
        </DesignLinks>
      ))}
    </>
  );
}

export function ReasonsPanel({
  rebuilt,
  comparison,
}: {
  rebuilt: Rebuilt;
  comparison: Comparison;
}): ReactNode {
  const { published } = rebuilt;
  const { unit, of, ours, others } = comparison;
  const theirs = {
    label: unit,
    provenance: 'published',
    plain: of(published.plain),
    masked: of(published.masked),
    factor: publishedFactor(published, comparison),
  } as const;
  return (
    <>
      <Paragraphs texts={reasonsFor(rebuilt, comparison.id)} />
      <Evidence rows={[theirs, ...[ours, ...others].map((each) => evidenceOf(rebuilt, each))]} />
      <RebuiltLink rebuilt={rebuilt} />
    </>
  );
}
