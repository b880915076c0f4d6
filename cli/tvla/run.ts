/** The `tvla` command: assess a capture or merge partial results, then print or save. */
import { resultJsonText, settingsJson } from '../../web/core/statistics/json.ts';
import { nodePlatform } from '../../web/core/runner/node.ts';
import { outcomesOf } from '../../web/core/statistics/result.ts';
import type { Outcome, TvlaSummary } from '../../web/core/statistics/result.ts';
import { formatNumber } from '../../web/core/text/numbers.ts';
import { printJson, printJsonChunks, printLine } from '../output.ts';
import type { Assessed, Searched } from './assessed.ts';
import { fromPartials } from './fromPartials.ts';
import { fromTraces } from './fromTraces.ts';
import { findInputs, requireReplaceable } from './inputs.ts';
import type { TvlaOptions } from './options.ts';
import { NO_ALIGNMENT, writePartial } from './partialFile.ts';
import { printResult } from './print.ts';

/** The exit status. An order that could not be tested does not count as passed. */
export function statusOf(outcomes: Outcome[]): number {
  if (outcomes.includes('detected')) return 2;
  return outcomes.every((outcome) => outcome === 'notDetected') ? 0 : 3;
}

async function save(path: string, assessed: Assessed, { json }: TvlaOptions): Promise<void> {
  const { sums, header, inputs } = assessed;
  await writePartial(path, header, sums.pieces(), inputs);
  const [n0, n1] = sums.classCounts;
  if (json) printJson({ partial: path, n0, n1 });
  else
    printLine(
      `Saved the sums of ${formatNumber(n0)} fixed and ${formatNumber(n1)} random traces in ${path}.`,
    );
}

function findingsOf(
  { sums }: Assessed,
  options: TvlaOptions,
): { result: TvlaSummary; doubts: string[] } {
  const result = options.json && options.curves ? sums.report() : sums.summary();
  return { result, doubts: [...sums.doubts] };
}

async function report(assessed: Assessed | Searched, options: TvlaOptions): Promise<void> {
  const { manifest, classNote } = assessed;
  const { result, doubts } = 'sums' in assessed ? findingsOf(assessed, options) : assessed;
  if (options.failOnLeak) process.exitCode = statusOf(outcomesOf(result));
  if (!options.json) {
    printResult(result, assessed.settings.sampleRate);
    return;
  }
  // Version 1 did not record an alignment's reference trace, so its alignment is left out.
  const isUnrecorded =
    'header' in assessed && assessed.header.alignment !== NO_ALIGNMENT && !assessed.settings.align;
  const settings = {
    ...settingsJson(assessed.settings),
    ...(isUnrecorded && { align: undefined }),
  };
  const { capture } = assessed;
  const origin = capture ? { capture } : { merged_by: process.argv.slice(3) };
  const record = { doubts, classes: classNote, manifest, ...origin, settings };
  await printJsonChunks(resultJsonText(result, record, { curves: options.curves }));
}

/** `flags` are the options that the user gave. */
export async function tvla(paths: string[], options: TvlaOptions, flags: string[]): Promise<void> {
  const { savePartial } = options;
  if (savePartial !== undefined) requireReplaceable(savePartial);
  else if (options.part) throw new Error('--part needs --save-partial.');

  const platform = nodePlatform();
  const { files, merge } = await findInputs(paths);
  const assessed = merge
    ? await fromPartials(paths, files, options, flags)
    : await fromTraces(paths, files, options, platform);
  await (savePartial !== undefined && 'sums' in assessed
    ? save(savePartial, assessed, options)
    : report(assessed, options));
}
