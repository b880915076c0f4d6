/** The `snr` command: test values of each trace's inputs, or merge partial results, then print. */
import { figureText, OUTCOME_WORDS } from '../../web/core/statistics/by-value/captions.ts';
import { checkSize, isTTest, planOf } from '../../web/core/statistics/by-value/question.ts';
import type { ValueQuestion } from '../../web/core/statistics/by-value/question.ts';
import { valueJsonText } from '../../web/core/statistics/by-value/result.ts';
import type { ValueResult } from '../../web/core/statistics/by-value/result.ts';
import { questionRows } from '../../web/core/statistics/by-value/rows.ts';
import type { StatisticSpec } from '../../web/core/statistics/index.ts';
import { chosenSamples } from '../../web/core/statistics/selection.ts';
import { formatNumber } from '../../web/core/text/numbers.ts';
import { hasClasses } from '../../web/core/trace-files/capture.ts';
import { lengthOf } from '../../web/core/trace-files/container.ts';
import { printJsonChunks, printLine, printTable } from '../output.ts';
import type { Opened } from '../studies/capture.ts';
import { recordOf } from '../studies/record.ts';
import { runStudy } from '../studies/run.ts';
import type { Planned } from '../studies/run.ts';
import { shortDigest } from '../tvla/digest.ts';
import { statusOf } from '../tvla/run.ts';
import { selectionOf } from '../tvla/selection.ts';
import { questionOf, typedKey } from './question.ts';
import type { SnrOptions } from './question.ts';

/** The question goes with it, so that a merge can say what was asked. */
type Spec = Extract<StatisticSpec, { kind: 'byValue' }> & { question: ValueQuestion };

function printResult(result: ValueResult, question: ValueQuestion): void {
  const { variables, verdict, scope, warnings } = result;
  printTable(questionRows(question));
  printLine();
  printTable([
    [
      'Value',
      `Peak ${isTTest(question.by) ? 't' : 'SNR'}`,
      'At sample',
      'Threshold',
      'Beyond',
      'Outcome',
    ],
    ...variables.map(({ name, peak, threshold, crossings, outcome }) => [
      name,
      ...(peak
        ? [
            figureText(peak.value),
            String(peak.sample),
            figureText(threshold),
            formatNumber(crossings),
          ]
        : ['', '', '', '']),
      OUTCOME_WORDS[outcome],
    ]),
  ]);
  printLine();
  printLine(verdict);
  printLine(scope);
  for (const warning of warnings) printLine(`Warning: ${warning}`);
}

export async function snr(paths: string[], options: SnrOptions, flags: string[]): Promise<void> {
  const selection = selectionOf(options);
  const key = typedKey(options);

  function statisticOf({ capture, inputs }: Opened): Planned<Spec> {
    const question = questionOf(options, inputs);
    const specWith = (typed: string | undefined): Spec => ({
      kind: 'byValue',
      plan: planOf(question, inputs.width, typed),
      hasClasses: hasClasses(capture),
      question,
    });
    const statistic = specWith(key);
    checkSize(statistic.plan, lengthOf(chosenSamples(capture, selection).tested));
    // A merge computes no value, so a partial result needs only to tell one key from another.
    const identity = { values: JSON.stringify(question), key: key ? shortDigest(key) : '' };
    return { statistic, saved: specWith(key?.replace(/./g, '0')), identity };
  }

  const mergeFlags = ['--no-curves', '--fail-on-leak'];
  const studied = await runStudy({
    name: 'snr',
    paths,
    options,
    flags,
    mergeFlags,
    selection,
    statisticOf,
  });
  if (!studied) return;
  const { statistic, header, opened } = studied;
  const [result, { question }] = [statistic.report(), header.statistic];
  if (options.failOnLeak) process.exitCode = statusOf([result.outcome]);
  if (!options.json) {
    printResult(result, question);
    return;
  }
  const record = recordOf(selection, header, opened);
  await printJsonChunks(valueJsonText(result, question, record, options));
}
