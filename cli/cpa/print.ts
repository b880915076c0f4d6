/** An attack's result as text. */
import {
  comparisonText,
  partNounOf,
  rankingText,
  tracesToDisclosure,
} from '../../web/core/statistics/recovery/result.ts';
import type { KeyResult } from '../../web/core/statistics/recovery/result.ts';
import { counted } from '../../web/core/text/numbers.ts';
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
  const { key, lastRoundKey, outcome, parts } = result;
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
    const first = tracesToDisclosure(result);
    const all = `All ${parts.length} ${partNounOf(result.target)}s`;
    if (first) printLine(`${all} rank first from ${counted(first, 'trace')} on.`);
  }
  printLine(`Chance is ruled out above a correlation of ±${result.threshold.toFixed(3)}.`);
  for (const line of [comparisonText(result) ?? [], result.notes].flat()) printLine(line);
  for (const warning of result.warnings) printLine(`Warning: ${warning}`);
}
