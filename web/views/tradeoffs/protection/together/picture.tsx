/** ChaCha20 against our designs of the paper's ciphers, in absolute figures. */
import type { ReactNode } from 'react';
import { rebuiltOf } from '../../../../core/figures/protectionPairs.ts';
import { rounded } from '../../../../core/text/numbers.ts';
import { PlotBox } from '../../../../ui/plots/PlotBox.tsx';
import type { Choosing } from '../Arrow.tsx';
import { ArrowMap } from '../ArrowMap.tsx';
import { Beside, Paragraphs } from '../Beside.tsx';
import type { ArrowChart } from '../charts.ts';
import { CipherArrows } from '../CipherArrows.tsx';
import { DesignLinks, RebuiltLink } from '../CipherLinks.tsx';
import { Evidence, evidenceOf } from '../Evidence.tsx';
import type { Show } from '../frames.ts';
import { isOutOfDate, MEASURES } from '../measures.ts';
import type { Picture } from '../picture.ts';
import { mapHeading, NOTES, rankingHeading } from './captions.ts';
import { ENTRIES, rankedBy, RANKINGS } from './entries.ts';
import type { Entry, Ranking } from './entries.ts';
import { TOGETHER_TABLE, togetherTable } from './table.ts';

const NAMES = ENTRIES.map(({ name }) => name);

function labelOf(entry: Entry, label: string): string {
  return isOutOfDate(entry) ? `${label} (stale)` : label;
}

/** More of ChaCha20's arrows would hide the other ciphers. */
const CHACHA_ARROWS = 2;

function mapWith(chosen: string): ArrowChart {
  const all = rankedBy(MEASURES.mbps);
  const hidden = all.filter(({ entry }) => entry.isChacha).slice(CHACHA_ARROWS);
  const drawn = all.filter((each) => !hidden.includes(each) || each.entry.name === chosen);
  return {
    name: 'One FPGA',
    caption:
      'From unprotected (ring) to protected. Our designs on an ECP5: LUTs and clock measured, cycles simulated.',
    across: 'Area, ECP5 LUT4s (measured)',
    up: 'Throughput, Mb/s (estimated)',
    factors: false,
    legend: [],
    arrows: drawn.map(({ entry, plain, masked }) => {
      const [before = 0, after = 0] = [entry.plain, entry.masked].map(MEASURES.lut4s.of);
      return {
        name: entry.name,
        from: [before, plain],
        to: [after, masked],
        ours: entry.isChacha,
        hollow: false,
        label: labelOf(entry, entry.label),
        alone: true,
        sentence: `${entry.label}: from ${rounded(before)} LUT4s and ${rounded(plain)} Mb/s to ${rounded(after)} and ${rounded(masked)}`,
      };
    }),
  };
}

function EntryPanel({ entry, shown }: { entry: Entry; shown: readonly Ranking[] }): ReactNode {
  const rebuilt = rebuiltOf(entry.plain);
  const rows = shown.map(({ unit, measure }) => ({ ...evidenceOf(entry, measure), label: unit }));
  return (
    <>
      <Evidence rows={rows} />
      <DesignLinks design={entry.plain}>is unprotected.</DesignLinks>
      <DesignLinks design={entry.masked}>is masked.</DesignLinks>
      {rebuilt && <RebuiltLink rebuilt={rebuilt} />}
    </>
  );
}

export function togetherPicture(show: Show, choosing: Choosing): Picture {
  const ranking = RANKINGS.find((each) => each.show === show);
  const entry = ENTRIES.find(({ name }) => name === choosing.chosen);
  const shown = ranking ? [ranking] : RANKINGS.slice(0, 3);
  const map = mapWith(choosing.chosen);
  const figure = (
    <PlotBox minHeight={ranking ? 450 : 420}>
      {(size) =>
        ranking ? (
          <CipherArrows
            size={size}
            name="One FPGA"
            title={ranking.title}
            unit={ranking.unit}
            provenance={ranking.measure.provenance}
            source={`Our designs on an ECP5, ${ranking.measure.provenance}.`}
            rows={rankedBy(ranking.measure).map(({ entry: each, plain, masked }) => ({
              name: each.name,
              label: labelOf(each, size.width > 38 * size.labelSize ? each.label : each.name),
              ours: each.isChacha,
              plain,
              masked,
            }))}
            {...choosing}
          />
        ) : (
          <ArrowMap size={size} chart={map} {...choosing} />
        )
      }
    </PlotBox>
  );
  return {
    heading: ranking ? rankingHeading(ranking) : mapHeading(),
    table: () => (ranking ? togetherTable(`one-fpga-${show}`, shown) : TOGETHER_TABLE),
    content: (
      <Beside figure={figure} names={NAMES} {...choosing}>
        {entry ? (
          <EntryPanel entry={entry} shown={shown} />
        ) : (
          <Paragraphs texts={NOTES[show] ?? []} />
        )}
      </Beside>
    ),
  };
}
