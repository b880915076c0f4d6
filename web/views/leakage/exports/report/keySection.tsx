/** What the report says and shows of a correlation attack. */
import { option } from '../../../../core/repeat/shell.ts';
import { KEY_PLACEHOLDER } from '../../../../core/repeat/studyWords.ts';
import { isRenumbered, sampleInFiles, timeAxisOf } from '../../../../core/statistics/axis.ts';
import {
  comparisonText,
  disclosureText,
  hasRanks,
  outcomeTitleOf,
  rankingText,
  scopeText,
  TARGET_TITLES,
  testedOf,
} from '../../../../core/statistics/recovery/result.ts';
import type { KeyResult } from '../../../../core/statistics/recovery/result.ts';
import { formatNumber } from '../../../../core/text/numbers.ts';
import { StackedPlot } from '../../../../ui/plots/StackedPlot.tsx';
import { captionOf, correlationText, partName } from '../../key/captions.ts';
import type { KeyStudy } from '../../key/definition.ts';
import { partLane, wholeKeyLane } from '../../key/lanes.ts';
import { RankPlot } from '../../key/RankPlot.tsx';
import { CANCELLED, FIGURE, stackHeight } from './entry.ts';
import type { Row, Section, Table } from './entry.ts';
import { placeText } from './places.ts';
import { studySection } from './studySection.ts';
import { coverageOf } from './untested.ts';

const OUTCOMES = {
  recovered: 'detected',
  inconclusive: 'inconclusive',
  'not-recovered': 'notDetected',
} as const;

function partTable(result: KeyResult): Table {
  const { preprocessed } = result;
  return {
    titles: [
      'Part',
      'Sure',
      'Correlation r',
      'At sample',
      result.ranksKnownKey ? 'Known key’s rank' : 'Rank',
      'Model',
    ],
    rows: result.parts.map(({ sure, correlation, sample, ranks, model }, part) => [
      partName(result, part),
      sure ? 'yes' : 'no',
      correlationText(correlation),
      `${formatNumber(sample)}${isRenumbered(preprocessed) ? ` (${formatNumber(sampleInFiles(sample, preprocessed))} in the files)` : ''}`,
      hasRanks(result) ? formatNumber(ranks.at(-1) ?? result.guessCount) : 'none',
      model,
    ]),
  };
}

function keyRows({ key, outcome }: KeyResult, showsKey: boolean): Row[] {
  const title = outcome === 'recovered' ? 'Recovered key' : 'Best guess';
  return key
    ? [[title, showsKey ? key : 'Left out of this report. The command below prints it.']]
    : [];
}

export function keySection(study: KeyStudy, showsKey: boolean): Section {
  const { options, result, status } = study;
  const { target, outcome, parts, threshold, ranksKnownKey, warnings } = result;
  const { sampleRate } = options;
  const isDone = status === 'done';
  const tested = testedOf(result);
  const sizes = parts.map(({ correlation }) => Math.abs(correlation));
  const strongest = Math.max(0, sizes.indexOf(Math.max(...sizes)));
  const { correlation = NaN, sample = 0 } = parts[strongest] ?? {};
  const remarks = [result.verdict, disclosureText(result), comparisonText(result), ...result.notes];
  const limits = [
    'Other attacks than first-order correlation on the stated targets, such as profiled attacks or those on pairs of samples.',
  ];
  return {
    ...studySection(study, {
      tested,
      rows: [['Target', TARGET_TITLES[target]]],
      subcommand: 'cpa',
      words: [...option('--target', target), ...option('--key', ranksKnownKey && KEY_PLACEHOLDER)],
      needsKey: ranksKnownKey,
    }),
    tests: [
      {
        title: `Attack on ${TARGET_TITLES[target]}`,
        outcome: isDone ? OUTCOMES[outcome] : undefined,
        outcomeName: outcomeTitleOf(result).toLowerCase(),
        peak: `r = ${correlationText(correlation)} at ${placeText([sample], tested, sampleRate)}; threshold ±${correlationText(threshold)}`,
        verdict: isDone ? remarks.filter(Boolean).join(' ') : CANCELLED,
        scope: `${scopeText(result)} It correlates single samples with a model of the leak.`,
      },
    ],
    secrets: keyRows(result, showsKey),
    covers: isDone ? [coverageOf('attack', tested, { limits })] : [],
    warnings,
    tables: [partTable(result)],
    remark: rankingText(result),
    figures: [
      <StackedPlot
        {...FIGURE}
        lanes={[partLane(study, strongest), wholeKeyLane(study)]}
        height={stackHeight(2)}
        extent={tested.samples}
        view={tested.samples}
        name="Correlation against time"
        caption={captionOf(study)}
        timeAxis={timeAxisOf(sampleRate, tested.preprocessed)}
      />,
      hasRanks(result) && result.checkpoints.length > 1 && (
        <RankPlot {...{ ...FIGURE, study }} height={300} />
      ),
    ].filter(Boolean),
  };
}
