import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { useSignalLink } from '../../hardware/sourceLink.ts';
import { slacks } from './clockDomain.ts';
import type { ClockDomain } from './clockDomain.ts';
import {
  estimateName,
  otherEnd,
  publishedClock,
  rateOf,
  registerName,
  signed,
} from './captions.ts';

const LISTED = 3;
/** The slider has few enough steps that each changes the three digits of the rate. */
const SLIDER_STEPS = 75;

interface SlackPanelProps {
  domain: ClockDomain;
  periodNs: number;
  /** The shortest and the longest period on offer. */
  limits: readonly [number, number];
  onPeriod: (periodNs: number) => void;
  /** Names the clock, or chooses it. */
  children: ReactNode;
}

/** The clock's slider, and the registers that fail first. */
export function SlackPanel({
  domain,
  periodNs,
  limits: [shortest, longest],
  onPeriod,
  children,
}: SlackPanelProps): ReactNode {
  const { design, estimate } = domain;
  const link = useSignalLink();
  // Playing redraws this every frame, and a pipeline has thousands of bits to go through.
  const all = useMemo(() => slacks(estimate, periodNs), [estimate, periodNs]);
  const measuredEnd = useMemo(() => otherEnd(domain), [domain]);
  const worst = all.slice(0, measuredEnd ? LISTED - 1 : LISTED);
  const published = publishedClock(domain);
  return (
    <section className="slack" aria-label="Slack">
      <div className="clock">
        {children}
        {/* Negated, so that right is faster. */}
        <input
          type="range"
          aria-label="Clock rate"
          aria-valuetext={rateOf(periodNs)}
          min={-longest}
          max={-shortest}
          step={(longest - shortest) / SLIDER_STEPS}
          value={-periodNs}
          onChange={({ target }) => onPeriod(-target.valueAsNumber)}
        />
      </div>
      <table>
        <thead>
          <tr className="soft">
            <th scope="col">Slack, {estimateName(domain)}</th>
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
              <td>{signed(slackNs, 2)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {measuredEnd && <p>{measuredEnd}</p>}
      {published && <p className="soft">{published}</p>}
    </section>
  );
}
