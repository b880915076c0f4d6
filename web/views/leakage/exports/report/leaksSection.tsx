/** What the report says and shows of an SNR or a specific t-test. */
import { questionWords } from '../../../../core/repeat/studyWords.ts';
import { timeAxisOf } from '../../../../core/statistics/axis.ts';
import {
  figureText,
  OUTCOME_WORDS,
  placeText as roundText,
  subjectText,
} from '../../../../core/statistics/by-value/captions.ts';
import { questionRows } from '../../../../core/statistics/by-value/rows.ts';
import { capitalised } from '../../../../core/text/capitalised.ts';
import { counted, formatNumber } from '../../../../core/text/numbers.ts';
import { StackedPlot } from '../../../../ui/plots/StackedPlot.tsx';
import type { LeaksStudy } from '../../leaks/definition.ts';
import { extremeLanes, symbolOf, variableLane } from '../../leaks/lanes.ts';
import { MeansPlot } from '../../leaks/MeansPlot.tsx';
import { CANCELLED, FIGURE, stackHeight } from './entry.ts';
import type { Section, Table } from './entry.ts';
import { placeText } from './places.ts';
import { studySection } from './studySection.ts';
import { coverageOf } from './untested.ts';

/** With more values than this, the table has only the strongest. */
const MOST_LISTED = 32;

function valueTable(study: LeaksStudy): Table {
  const { variables } = study.result;
  const size = ({ peak }: (typeof variables)[number]): number => Math.abs(peak?.value ?? 0);
  const strongest = new Set(variables.toSorted((a, b) => size(b) - size(a)).slice(0, MOST_LISTED));
  const title =
    variables.length > MOST_LISTED
      ? `The strongest ${MOST_LISTED} of ${counted(variables.length, 'value')}`
      : 'Value';
  return {
    titles: [
      title,
      `Peak ${symbolOf(study)}`,
      'At sample',
      'Threshold',
      'Samples beyond',
      'Outcome',
    ],
    rows: variables
      .filter((variable) => strongest.has(variable))
      .map(({ name, peak, threshold, crossings, outcome }) => [
        capitalised(name),
        figureText(peak?.value ?? NaN),
        peak ? formatNumber(peak.sample) : 'none',
        figureText(threshold),
        formatNumber(crossings),
        study.status === 'done' ? OUTCOME_WORDS[outcome] : 'none',
      ]),
  };
}

export function leaksSection(study: LeaksStudy): Section {
  const { name, record, result, options, status } = study;
  const { question, key, sampleRate } = options;
  const { intermediate } = question;
  const { tested, outcome, scope, warnings } = result;
  const isDone = status === 'done';
  const variable = result.variables[result.decisive];
  const symbol = symbolOf(study);
  const rows = questionRows(question, key);
  const lanes = [...extremeLanes(study), ...(variable ? [variableLane(study, variable)] : [])];
  const subject = `${subjectText(intermediate)}${intermediate ? ` in ${roundText(intermediate)}` : ''}`;
  const limits = [
    'Specific tests of other values, or with other groups, than those in the summary.',
  ];
  return {
    ...studySection(study, {
      ...{ tested, rows },
      subcommand: 'snr',
      words: questionWords(question, key),
      needsKey: intermediate !== undefined && intermediate.key.at === undefined && !key,
    }),
    tests: [
      {
        title: `${symbol === 't' ? 'Specific t-test' : 'SNR'} of ${subject}`,
        outcome: isDone ? outcome : undefined,
        peak: variable?.peak
          ? `${symbol} = ${figureText(variable.peak.value)} at ${placeText([variable.peak.sample], tested, sampleRate)}; threshold ${figureText(variable.threshold)}`
          : `${symbol} is undefined`,
        verdict: isDone ? result.verdict : CANCELLED,
        scope,
      },
    ],
    covers: isDone && outcome !== 'undefined' ? [coverageOf('specific', tested, { limits })] : [],
    warnings,
    tables: [valueTable(study)],
    figures: [
      <StackedPlot
        {...{ ...FIGURE, lanes }}
        height={stackHeight(lanes.length)}
        extent={tested.samples}
        view={tested.samples}
        name={symbol}
        caption={`${name}: ${counted(tested.traceCount, 'trace')}, ${record.provenance}.`}
        timeAxis={timeAxisOf(sampleRate, tested.preprocessed)}
      />,
      variable?.peak && <MeansPlot {...{ ...FIGURE, study, variable }} height={260} />,
    ].filter(Boolean),
  };
}
