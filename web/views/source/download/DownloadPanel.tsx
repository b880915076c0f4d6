import { Download } from 'lucide-react';
import { useState, useTransition } from 'react';
import type { ReactNode } from 'react';
import type { Design } from '../../../core/design.ts';
import { browserEngine } from '../../../core/simulation/browser.ts';
import type { Stimulus } from '../../../core/simulation/stimulus.ts';
import { useLinks } from '../../../ui/address.ts';
import { download } from '../../../ui/download.ts';
import { choiceParam, useParams } from '../../../ui/params.ts';
import { Segmented } from '../../../ui/Segmented.tsx';
import { BenchFigure } from './BenchFigure.tsx';
import { BOARDS, requireBoard } from '../../../core/bundle/boards.ts';
import { bundleName, bundleZip } from '../../../core/bundle/bundle.ts';
import { caveats, chooseClock } from '../../../core/bundle/clock.ts';
import { takesMessages } from '../../../core/bundle/contents.ts';
import { ExpectedOutput } from './ExpectedOutput.tsx';
import './download.css';

const PARAMS = {
  board: choiceParam<string>(
    'arty-a7',
    BOARDS.map(({ id }) => id),
  ),
};

interface DownloadPanelProps {
  design: Design;
  /** What `make sim` encrypts. */
  stimulus: Stimulus;
}

/** This module contains the text of every source file, so load it on demand. */
export function DownloadPanel({ design, stimulus }: DownloadPanelProps): ReactNode {
  const [params, setParams] = useParams(PARAMS);
  const link = useLinks();
  const board = requireBoard(params.board);
  const clock = chooseClock(design, board);
  const name = `${bundleName(design, board)}.zip`;
  const [saved, setSaved] = useState<string>();

  const [, startSaving] = useTransition();

  async function save(): Promise<void> {
    const zip = await bundleZip(design, board, stimulus, await browserEngine());
    download(name, new Blob([zip as Uint8Array<ArrayBuffer>], { type: 'application/zip' }));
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
        <p className="soft">RTL, test bench, constraints and scripts</p>
        <button type="button" className="primary" onClick={() => startSaving(save)}>
          <Download />
          Download the zip
        </button>
        <span className="visually-hidden" role="status">
          {saved && `Saved ${saved}`}
        </span>
      </div>
      <BenchFigure design={design} board={board} clock={clock} />
      <dl className="bundle-steps">
        <div>
          <dt>make sim</dt>
          <dd>
            <ExpectedOutput design={design} stimulus={stimulus} />
          </dd>
        </div>
        <div>
          <dt>make bitstream</dt>
          <dd>
            <p>
              Builds with {board.flow.tools}, and fails unless it meets{' '}
              <strong>{clock.mhz} MHz</strong>.
            </p>
            <p className="soft small">{clock.reason}</p>
          </dd>
        </div>
        <div>
          <dt>python3 host/capture.py</dt>
          <dd>
            <p>
              Runs a capture, checks{' '}
              {takesMessages(design) ? 'the board against known answers' : 'every ciphertext'}, and
              writes the labels for a <a href={link('/leakage')}>leakage test</a>.
            </p>
            <p className="soft small">
              With no board, try it on <code>make virtual-board</code>.
            </p>
          </dd>
        </div>
      </dl>
      <p className="bundle-caveat">{caveats(design, board)}</p>
    </section>
  );
}
