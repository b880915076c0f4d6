import { ChevronsLeft, ChevronsRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { nextSpike } from '../../../ui/plots/viewport.ts';
import type { Order } from '../../../core/statistics/result.ts';
import { useKeys } from '../../../ui/useKeys.ts';
import type { Acquisition } from '../../../hardware/acquisitions/useAcquisitions.ts';
import { testOf } from '../captions.ts';

interface SpikeButtonsProps {
  acquisition: Acquisition;
  order: Order;
  position: number | undefined;
  onChoose: (position: number) => void;
}

export function SpikeButtons({
  acquisition,
  order,
  position,
  onChoose,
}: SpikeButtonsProps): ReactNode {
  const [values, result] = [testOf(acquisition, order)?.t, acquisition.assessment?.result];
  const [previous, next] = ([-1, 1] as const).map((direction) => {
    if (!values || !result || position === undefined) return undefined;
    const tip = nextSpike(
      { values, firstSample: result.firstSample },
      result.threshold,
      position,
      direction,
    );
    return tip === undefined ? undefined : () => onChoose(tip);
  });
  useKeys({ 'Shift+ArrowLeft': previous, 'Shift+ArrowRight': next });
  return (
    <div>
      <button
        type="button"
        className="icon quiet"
        aria-label="Previous spike"
        title="Previous spike (Shift ←)"
        disabled={!previous}
        onClick={previous}
      >
        <ChevronsLeft />
      </button>
      <button
        type="button"
        className="icon quiet"
        aria-label="Next spike"
        title="Next spike (Shift →)"
        disabled={!next}
        onClick={next}
      >
        <ChevronsRight />
      </button>
    </div>
  );
}
