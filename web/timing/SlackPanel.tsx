import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { findPublished } from '../published/thesis.ts';
import { formatNumber, rounded } from '../ui/numbers.ts';
import { useSignalLink } from '../ui/sourceLink.ts';
import { slacks } from './domain.ts';
import type { Domain } from './domain.ts';
import { registerName, signed } from './words.ts';

const LISTED = 3;

interface SlackPanelProps {
  domain: Domain;
  periodNs: number;
  /** The shortest and the longest period on offer. */
  limits: readonly [number, number];
  onPeriod: (periodNs: number) => void;
  /** Names the clock, or chooses it. */
  children: ReactNode;
}

/** The clock's slider, and the registers that fail first. */
export function SlackPanel({
  domain: { design, estimate },
  periodNs,
  limits: [shortest, longest],
  onPeriod,
  children,
}: SlackPanelProps): ReactNode {
  const link = useSignalLink();
  // Playing redraws this every frame, and a pipeline has thousands of bits to go through.
  const worst = useMemo(() => slacks(estimate, periodNs).slice(0, LISTED), [estimate, periodNs]);
  const published = findPublished(design.id);
  return (
    <section className="slack" aria-label="Slack">
      <div className="clock">
        {children}
        {/* Negated, so that right is faster. */}
        <input
          type="range"
          aria-label="Clock rate"
          aria-valuetext={`${rounded(1000 / periodNs)} MHz`}
          min={-longest}
          max={-shortest}
          step={(longest - shortest) / 200}
          value={-periodNs}
          onChange={({ target }) => onPeriod(-target.valueAsNumber)}
        />
      </div>
      <table>
        <thead>
          <tr className="soft">
            <th scope="col">Least slack, estimated</th>
            <th scope="col">late</th>
            <th scope="col">ns</th>
          </tr>
        </thead>
        <tbody>
          {worst.map(({ name, slackNs, lateBits, bits }) => (
            <tr key={name} className={slackNs < 0 ? 'late' : undefined}>
              <th scope="row">
                <a href={link(design.id, name)}>{registerName(name)}</a>
              </th>
              <td>
                {lateBits}/{bits}
              </td>
              <td>{signed(slackNs, 1)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {published && (
        <p className="soft">
          Published, Artix-7: {published.mhz} MHz, {formatNumber(Math.round(published.mbps))} Mb/s
        </p>
      )}
    </section>
  );
}
