import type { ReactNode } from 'react';
import { parseProbeSetting, PROBE_SETTINGS, probeNeed } from '../../core/power/probe.ts';
import type { ProbeSetting } from '../../core/power/probe.ts';
import { Checkbox } from '../../ui/Checkbox.tsx';
import { CommittedRow } from '../../ui/fields.tsx';
import type { Settings } from './params.ts';

const ROWS: Record<ProbeSetting, [label: string, meaning: string]> = {
  samplesPerCycle: ['Samples', 'in each clock cycle'],
  clock: ['Clock', 'MHz'],
  bandwidth: ['Bandwidth', 'MHz. A low value spreads each cycle’s power into the next'],
  clockPulse: ['Clock pulse', 'the clock’s own power in each cycle, in transitions'],
  jitter: ['Jitter', 'samples that a trace may be early or late'],
  wander: ['Wander', '% by which a cycle’s length varies'],
  drift: ['Drift', 'the most that a whole trace moves up or down, in transitions'],
  bits: ['Resolution', 'bits in a sample'],
};

interface ProbeFieldsProps {
  settings: Settings;
  change: (changes: Partial<Settings>) => void;
}

export function ProbeFields({ settings, change }: ProbeFieldsProps): ReactNode {
  return (
    <>
      <Checkbox checked={settings.probe} onChange={(probe) => change({ probe })}>
        Record as a probe would, with several samples a cycle
      </Checkbox>
      {!settings.probe && (
        <p className="soft small">
          Without it, a sample is the exact count of one cycle, with noise. With it, you can add the
          faults of a real capture, and practise mending them.
        </p>
      )}
      {settings.probe && (
        <p className="soft small">Power is counted in transitions, which are bits that change.</p>
      )}
      {settings.probe &&
        PROBE_SETTINGS.map((name) => {
          const [label, meaning] = ROWS[name];
          const parse = (text: string): number | null | undefined =>
            name === 'bandwidth' && text === '' ? null : parseProbeSetting(name, text);
          return (
            <div key={name} className="probe-row">
              <span className="soft small">{meaning}</span>
              <CommittedRow
                label={label}
                value={String(settings[name] ?? '')}
                placeholder={name === 'bandwidth' ? String(settings.clock) : undefined}
                check={(text) =>
                  parse(text) === undefined ? `It needs ${probeNeed(name)}.` : undefined
                }
                onCommit={(text) => change({ [name]: parse(text) })}
              />
            </div>
          );
        })}
    </>
  );
}
