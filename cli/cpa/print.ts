/** An attack's result as text. */
import {
  comparisonText,
  disclosureText,
  partNounOf,
  rankingText,
} from '../../web/core/statistics/recovery/result.ts';
import type { KeyResult } from '../../web/core/statistics/recovery/result.ts';
import { printLine, printTable } from '../output.ts';

function printParts({ target, parts, lastRoundKey }: KeyResult): void {
  const noun = `${lastRoundKey ? 'Round key' : 'Key'} ${partNounOf(target)}`;
  const hasModels = target === 'chacha';
  printTable([
    [noun, 'Guess', 'Sure', 'Correlation', 'Sample', 'Rank', ...(hasModels ? ['Model'] : [])],
    ...parts.map(({ hex, sure, correlation, sample, ranks, model }, part) => [
      String(part),
      hex,
      sure ? 'yes' : 'no',
      correlation.toFixed(3),
      String(sample),
      String(ranks.at(-1)),
      ...(hasModels ? [model] : []),
    ]),
  ]);
}

export function printKey(result: KeyResult): void {
  const { key, lastRoundKey, outcome } = result;
  printLine(result.verdict);
  if (key) {
    printLine();
    printTable([
      [outcome === 'recovered' ? 'Key' : 'Best guess', key],
      ...(lastRoundKey ? [['Last round key', lastRoundKey]] : []),
      ['Model', `${result.model}${result.inverted ? ', inverted' : ''}`],
    ]);
  }
  if (key ?? result.ranksKnownKey) {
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
