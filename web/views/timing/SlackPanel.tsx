import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { useSignalLink } from '../../hardware/sourceLink.ts';
import { slacks } from './clockDomain.ts';
import type { ClockDomain } from './clockDomain.ts';
import { ClockSlider } from './ClockSlider.tsx';
import type { ClockSliderProps } from './ClockSlider.tsx';
import { estimateName, otherEnd, publishedClock, registerInFull, signed } from './captions.ts';

const LISTED = 3;

interface SlackPanelProps extends ClockSliderProps {
  domain: ClockDomain;
  /** Names the clock, or chooses it. */
  children: ReactNode;
}

/** The clock's slider, and the registers that fail first. */
export function SlackPanel({ domain, children, ...slider }: SlackPanelProps): ReactNode {
  const { periodNs } = slider;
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
        <ClockSlider {...slider} />
      </div>
      <table>
        <thead>
          <tr className="soft">
            <th scope="col">Last to settle ({estimateName(domain)})</th>
            <th scope="col">bits late</th>
            <th scope="col">ns spare</th>
          </tr>
        </thead>
        <tbody>
          {worst.map(({ name, slackNs, lateBits, bits }) => (
            <tr key={name} className={slackNs < 0 ? 'late' : undefined}>
              <th scope="row">
                <a href={link(design.id, name)} title={name}>
                  {registerInFull(design, name)}
                </a>
              </th>
              <td>
                {lateBits} of {bits}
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
