import type { ReactNode } from 'react';
import {
  comparisonText,
  disclosureText,
  TARGET_TITLES,
} from '../../../core/statistics/recovery/result.ts';
import type { KeyResult } from '../../../core/statistics/recovery/result.ts';
import { formatNumber } from '../../../core/text/numbers.ts';
import { correlationText, partName } from './captions.ts';

const WORDS =
  'a, b, c and d are the words of a quarter round, and a₂ is a after its second update.';

/** The verdict in full, and the evidence for one part of the key. */
export function Findings({ result, chosen }: { result: KeyResult; chosen: number }): ReactNode {
  const { target, verdict, notes, parts, guessCount, key } = result;
  const part = parts[chosen];
  if (!part) return null;
  const remarks = [disclosureText(result), comparisonText(result), ...notes];
  const rows = [
    ['Model', `${part.model}${key && part.correlation < 0 ? ', inverted' : ''}`],
    [
      'Correlation r',
      `${correlationText(part.correlation)} at sample ${formatNumber(part.sample)}`,
    ],
    [
      result.ranksKnownKey ? 'Known key’s rank' : 'Rank',
      `${formatNumber(part.ranks.at(-1) ?? guessCount)} of ${formatNumber(guessCount)}`,
    ],
  ];
  return (
    <section className="plot-side key-findings" aria-label="Findings" tabIndex={0}>
      <h2>{TARGET_TITLES[target]}</h2>
      <p className="small" data-testid="verdict">
        {[verdict, ...remarks].filter(Boolean).join(' ')}
      </p>
      <h2>
        {partName(result, chosen)} is {part.sure ? 'sure' : 'not sure'}
      </h2>
      <dl className="small">
        {rows.map(([name, text]) => (
          <div key={name}>
            <dt className="soft">{name}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      {target === 'chacha' && key && <p className="soft small">{WORDS}</p>}
    </section>
  );
}
