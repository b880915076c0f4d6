/** What the report says of the tests of pairs and of whole distributions, and of a search. */
import { sampleInFiles } from '../../../../core/statistics/axis.ts';
import { trialName, tText } from '../../../../core/statistics/captions.ts';
import type { Chi2Result, PairsResult, TvlaResult } from '../../../../core/statistics/result.ts';
import { counted, formatNumber } from '../../../../core/text/numbers.ts';
import { OUTCOME_NAMES } from '../../results/findings.ts';
import type { Finding } from '../../results/findings.ts';
import { CANCELLED } from './entry.ts';
import type { Table, TestSummary } from './entry.ts';
import { placeText } from './places.ts';
import { coverageOf } from './untested.ts';
import type { Coverage } from './untested.ts';

export function furtherTests({ status, record, result }: Finding): TestSummary[] {
  const { pairs, chi2, search, scope, tested } = result;
  const place = (...samples: number[]): string =>
    placeText(samples, tested, record.settings.sampleRate);
  const summary = (title: string, test: PairsResult | Chi2Result, peak: string): TestSummary => ({
    ...{ title, peak, scope },
    outcome: status === 'done' ? test.outcome : undefined,
    verdict: status === 'done' ? test.verdict.replace(/ -(?=\d)/g, ' −') : CANCELLED,
  });
  const tests: TestSummary[] = [];
  if (pairs) {
    const { peak, threshold } = pairs;
    const text =
      peak &&
      `t = ${tText(peak.t)} at ${place(peak.first, peak.second)}; threshold ±${tText(threshold)}`;
    tests.push(
      summary(search ? 'Search in pairs' : 'Pairs of samples', pairs, text ?? 't is undefined'),
    );
  }
  if (chi2) {
    const { peak, threshold } = chi2;
    const text =
      peak &&
      `log₁₀ p = ${tText(peak.log10p)} at ${place(peak.sample)}; threshold ${tText(threshold)}`;
    tests.push(summary('χ² test', chi2, text ?? 'χ² is undefined'));
  }
  return tests;
}

export function trialTables({ search }: TvlaResult): Table[] {
  if (!search) return [];
  const rows = search.trials.map(({ width, count, reach, peak, outcome }, index) => [
    `${trialName(width)}${index === search.chosen ? ' (shown)' : ''}`,
    formatNumber(count),
    reach === undefined ? 'any' : formatNumber(reach),
    tText(peak?.t),
    OUTCOME_NAMES[outcome],
  ]);
  return [
    {
      titles: ['Trial of the search', 'Pairs', 'Largest lag in the files', 'Peak t', 'Outcome'],
      rows,
    },
  ];
}

function pairsCoverage({ tested, search }: TvlaResult, pairs: PairsResult): Coverage {
  const limits =
    pairs.untested > 0 ? [`${counted(pairs.untested, 'pair')}, where t is undefined.`] : [];
  if (!search) {
    const [from = 0, to = 0] = [0, pairs.maxLag].map((at) =>
      sampleInFiles(at, tested.preprocessed),
    );
    const isAll = pairs.maxLag >= tested.samples.end - tested.samples.start - 1;
    return coverageOf('pairs', tested, { lag: isAll ? undefined : to - from, limits });
  }
  const lag = Math.max(...search.trials.map(({ reach = Infinity }) => reach));
  for (const { width, reach = Infinity } of search.trials) {
    const averaging = width <= 1 ? 'without averaging' : `after averaging ${width} samples`;
    if (reach < lag)
      limits.push(`Pairs that are more than ${counted(reach, 'sample')} apart, ${averaging}.`);
  }
  return coverageOf('pairs', tested, { lag: lag === Infinity ? undefined : lag, limits });
}

export function furtherCovers(result: TvlaResult): Coverage[] {
  const { pairs, chi2, tested } = result;
  const covers: Coverage[] = [];
  if (pairs && pairs.outcome !== 'undefined') covers.push(pairsCoverage(result, pairs));
  if (chi2 && chi2.outcome !== 'undefined') {
    const limits =
      chi2.untested > 0 ? [`${counted(chi2.untested, 'sample')}, where χ² is undefined.`] : [];
    covers.push(coverageOf('chi2', tested, { limits }));
  }
  return covers;
}
