import type { ReactNode } from 'react';
import { CLASS_NAMES } from '../../core/statistics/captions.ts';
import { formatNumber } from '../../core/text/numbers.ts';

export function ClassSizes({ counts }: { counts: readonly [number, number] }): ReactNode {
  return (
    <span className="class-sizes" data-testid="class-sizes">
      {([0, 1] as const).map((side) => (
        <span key={side}>
          <i className={`swatch tone-${CLASS_NAMES[side]}`} />
          <strong>{formatNumber(counts[side])}</strong> {CLASS_NAMES[side]}{' '}
        </span>
      ))}
    </span>
  );
}
