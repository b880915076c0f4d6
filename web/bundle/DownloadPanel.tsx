import { Download } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Design } from '../../hdl/catalogue.ts';
import { defaultMessageBytes } from '../engine/examples.ts';
import type { Job } from '../engine/job.ts';
import { download } from '../ui/download.ts';
import { choiceParam, useParams } from '../ui/params.ts';
import { Segmented } from '../ui/Segmented.tsx';
import { useJob } from '../ui/useJob.ts';
import { BOARDS, requireBoard } from './boards.ts';
import { bundleName, bundleZip } from './bundle.ts';
import { chooseClock, describeClock } from './clock.ts';
import { ExpectedOutput } from './ExpectedOutput.tsx';
import './bundle.css';

const PARAMS = {
  board: choiceParam<string>(
    'arty-a7',
    BOARDS.map(({ id }) => id),
  ),
};

interface DownloadPanelProps {
  design: Design;
  /** What `make sim` encrypts; by default, the inputs in the address. */
  job?: Job;
}

/** It carries the text of every source file, so load it on demand. */
export function DownloadPanel({ design, job: givenJob }: DownloadPanelProps): ReactNode {
  const [params, setParams] = useParams(PARAMS);
  const linked = useJob(defaultMessageBytes(design));
  const job = givenJob ?? linked.job;
  const board = requireBoard(params.board);
  const clock = chooseClock(design, board);
  const name = `${bundleName(design, board)}.zip`;
  const [saved, setSaved] = useState<string>();

  function save(): void {
    const zip = bundleZip(design, board, job) as Uint8Array<ArrayBuffer>;
    download(name, new Blob([zip], { type: 'application/zip' }));
    setSaved(name);
  }

  return (
    <section className="bundle" aria-label="Download for a board">
      <div className="bundle-choice">
        <Segmented
          label="Board"
          value={board.id}
          options={BOARDS.map(({ id, title }) => [id, title] as const)}
          onChange={(id) => setParams({ board: id })}
        />
        <button type="button" className="primary" onClick={save}>
          <Download />
          Download the zip
        </button>
        <span className="visually-hidden" role="status">
          {saved && `Saved ${saved}`}
        </span>
      </div>
      <p>
        The RTL, a self-checking test bench, constraints, a measurement top and its host script.
        Unzip <span className="mono">{name}</span>, then run:
      </p>
      <dl className="bundle-steps">
        <div>
          <dt>make sim</dt>
          <dd>
            <ExpectedOutput design={design} job={job} />
          </dd>
        </div>
        <div>
          <dt>make bitstream</dt>
          <dd>
            <p>
              Builds with {board.flow.tools}, at <strong>{describeClock(clock)}</strong>, and fails
              unless timing is met.
            </p>
            <p className="soft small">{clock.reason}</p>
          </dd>
        </div>
        <div>
          <dt>python3 host/capture.py</dt>
          <dd>
            <p>
              Encrypts fixed and random inputs with a trigger on {board.trigger}, and writes the
              labels for a leakage test.
            </p>
          </dd>
        </div>
      </dl>
      <p className="bundle-caveat">{board.flow.caveat}</p>
    </section>
  );
}
