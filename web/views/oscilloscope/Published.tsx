import type { ReactNode } from 'react';
import { formatNumber } from '../../core/text/numbers.ts';
import { FIGURE_21, FIGURE_21_TRACES } from '../../core/figures/published/tvla.ts';

/** The thesis's peaks, each beside its panel but never on its scale. */
export function Published({ hidden, stressed }: { hidden: boolean; stressed: boolean }): ReactNode {
  return (
    <section
      className={`plot-side published-peaks ${stressed ? 'stressed' : ''}`}
      aria-label="The thesis’s measurements"
      tabIndex={0}
    >
      <h2>
        Measured <span className="provenance">published</span>
      </h2>
      {FIGURE_21.map(({ design, name, peak, remark, leaks }) => (
        <p key={design} className="peak">
          <span>{name}</span>
          <strong className={leaks && !hidden ? 'beyond' : ''}>{hidden ? '?' : peak}</strong>
          <span className="soft small">{!hidden && remark}</span>
        </p>
      ))}
      <p className="soft small">
        Largest |t| in Dani’s Figure 21: {formatNumber(FIGURE_21_TRACES)} traces of an FPGA, masks
        on.
      </p>
    </section>
  );
}
