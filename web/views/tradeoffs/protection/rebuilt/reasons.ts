import type { Rebuilt } from '../../../../core/figures/protectionPairs.ts';
import type { ComparisonId } from './comparisons.ts';

export function reasonsFor(rebuilt: Rebuilt, topic: ComparisonId | 'cycles'): string[] {
  return topic === 'cycles' ? [`The paper’s architecture: ${rebuilt.published.architecture}.`] : [];
}
