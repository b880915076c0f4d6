/** An attack's result as text. */
import { isRenumbered, sampleInFiles } from '../../web/core/statistics/axis.ts';
import {
  comparisonText,
  disclosureText,
  hasRanks,
  modelText,
  scopeText,
  partNounOf,
  rankingText,
} from '../../web/core/statistics/recovery/result.ts';
import type { KeyResult } from '../../web/core/statistics/recovery/result.ts';
import { printLine, printTable } from '../output.ts';

function printParts({ target, parts, lastRoundKey, preprocessed }: KeyResult): void {
  const isMoved = isRenumbered(preprocessed);
  const noun = `${lastRoundKey ? 'Round key' : 'Key'} ${partNounOf(target)}`;
  const hasModels = target === 'chacha';
  printTable([
    [
      noun,
      'Guess',
      'Sure',
      'Correlation',
      'Sample',
      ...(isMoved ? ['In the files'] : []),
      'Rank',
      ...(hasModels ? ['Model'] : []),
    ],
    ...parts.map(({ hex, sure, correlation, sample, ranks, model }, part) => [
      String(part),
      hex,
      sure ? 'yes' : 'no',
      correlation.toFixed(3),
      String(sample),
      ...(isMoved ? [String(sampleInFiles(sample, preprocessed))] : []),
      String(ranks.at(-1)),
      ...(hasModels ? [model] : []),
    ]),
  ]);
}

export function printKey(result: KeyResult): void {
  const { key, lastRoundKey, outcome } = result;
  printLine(result.verdict);
  if (result.preprocessed) printLine(scopeText(result));
  if (key) {
    printLine();
    printTable([
      [outcome === 'recovered' ? 'Key' : 'Best guess', key],
      ...(lastRoundKey ? [['Last round key', lastRoundKey]] : []),
      ['Model', `${result.model}${result.inverted ? ', inverted' : ''}`],
    ]);
    printLine(modelText(result.target, result.model, result.inverted));
  }
  if (hasRanks(result)) {
    printLine();
    printParts(result);
    printLine();
    printLine(rankingText(result));
  }
  printLine(`Chance is ruled out above a correlation of ±${result.threshold.toFixed(3)}.`);
  for (const line of [disclosureText(result), comparisonText(result), ...result.notes])
    if (line) printLine(line);
  for (const warning of result.warnings) printLine(`Warning: ${warning}`);
}
