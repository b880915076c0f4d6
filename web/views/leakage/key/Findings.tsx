import type { ReactNode } from 'react';
import {
  comparisonText,
  disclosureText,
  hasRanks,
  modelText,
  scopeText,
  TARGET_TITLES,
} from '../../../core/statistics/recovery/result.ts';
import { formatNumber } from '../../../core/text/numbers.ts';
import { correlationText, partName, sampleText } from './captions.ts';
import type { KeyStudy } from './definition.ts';

/** The verdict in full, and the evidence for one part of the key. */
export function Findings({ study, chosen }: { study: KeyStudy; chosen: number }): ReactNode {
  const { result } = study;
  const { target, verdict, notes, parts, guessCount, key } = result;
  const part = parts[chosen];
  if (!part) return null;
  const remarks = [
    result.preprocessed && scopeText(result),
    disclosureText(result),
    comparisonText(result),
    ...notes,
  ];
  const inverted = Boolean(key) && part.correlation < 0;
  const rows = [
    ['Model', `${part.model}${inverted ? ', inverted' : ''}`],
    ['Correlation r', `${correlationText(part.correlation)} at ${sampleText(study, part.sample)}`],
    ...(hasRanks(result)
      ? [
          [
            result.ranksKnownKey ? 'Known key’s rank' : 'Rank',
            `${formatNumber(part.ranks.at(-1) ?? guessCount)} of ${formatNumber(guessCount)} guesses`,
          ],
        ]
      : []),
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
      {key && <p className="soft small">{modelText(target, part.model, inverted)}</p>}
    </section>
  );
}
