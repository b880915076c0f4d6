import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HiddenTraces } from '../../../core/lessons/homework/schema.ts';
import { currentAddress, displayQuery, navigate } from '../../../ui/address.ts';
import { download } from '../../../ui/download.ts';
import { handover } from '../../../ui/files/handover.ts';
import type { Work } from './storage.ts';
import type { TraceFile } from './traceFiles.ts';
import { useTask } from './useTask.ts';

interface TraceButtonsProps {
  work: Work;
  traces: HiddenTraces;
  /** The id of the step that asks for the key, which stays above the attack. */
  step: string;
}

export function TraceButtons({ work, traces, step }: TraceButtonsProps): ReactNode {
  const { run, isBusy, failure } = useTask();
  const fileOf = async (kind: TraceFile, signal: AbortSignal): Promise<File> =>
    (await import('./traceFiles.ts')).traceFile(work, traces, kind, signal);

  async function attack(signal: AbortSignal): Promise<void> {
    const [file, inputs] = await Promise.all([fileOf('traces', signal), fileOf('inputs', signal)]);
    const query = { ...displayQuery(currentAddress().query), lesson: `${work.id}.${step}` };
    navigate({ path: '/leakage', query });
    handover.set({ name: `Hidden key of ${work.student}`, file, inputs });
  }

  async function save(kind: TraceFile, signal: AbortSignal): Promise<void> {
    const file = await fileOf(kind, signal);
    download(file.name, file);
  }

  const saves = [
    ['traces', 'Save traces', 'A NumPy file with a row of simulated samples for each trace'],
    [
      'inputs',
      'Save inputs',
      'A NumPy file with each trace’s counter and nonce: 16 bytes in a row',
    ],
  ] as const;
  return (
    <span className="trace-buttons">
      <button type="button" className="primary" disabled={isBusy} onClick={() => run(attack)}>
        Open my traces in “Recover the key”
      </button>
      {saves.map(([kind, label, title]) => (
        <button
          key={kind}
          type="button"
          title={title}
          disabled={isBusy}
          onClick={() => run((signal) => save(kind, signal))}
        >
          <Download /> {label}
        </button>
      ))}
      <span role="status" className={failure ? 'problem' : 'soft small'}>
        {failure ?? (isBusy && 'Simulating your traces…')}
      </span>
    </span>
  );
}
