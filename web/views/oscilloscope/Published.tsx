import type { ReactNode } from 'react';
import { formatNumber } from '../../core/text/numbers.ts';
import { FIGURE_21, FIGURE_21_TRACES } from '../../core/figures/published/tvla.ts';

/** The thesis's peaks, each beside its panel but never on its scale. */
export function Published({ hidden, stressed }: { hidden: boolean; stressed: boolean }): ReactNode {
  return (
    <section
      className={`plot-side published-peaks ${stressed ? 'stressed' : ''}`}
      aria-label="Measurements of a real chip"
      tabIndex={0}
    >
      <h2>
        Real chip <span className="provenance">published</span>
      </h2>
      {FIGURE_21.map(({ design, name, peak, remark, leaks }) => (
        <p key={design} className="peak">
          <span>{name}</span>
          <strong className={leaks && !hidden ? 'beyond' : ''}>{hidden ? '?' : peak}</strong>
          <span className="soft small">{!hidden && remark}</span>
        </p>
      ))}
      <p className="soft small">
        The largest size of t, written |t|, that V. Dani’s 2024 thesis measured in{' '}
        {formatNumber(FIGURE_21_TRACES)} traces of an FPGA.
      </p>
    </section>
  );
}
