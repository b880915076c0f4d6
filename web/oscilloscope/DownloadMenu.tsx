import { Download } from 'lucide-react';
import { Fragment, useEffect, useId, useState } from 'react';
import type { ReactNode } from 'react';
import { sizeText, whole } from '../plots/words.ts';
import type { Experiment } from '../scope/assess.ts';
import { npyFile } from '../scope/browser.ts';
import type { Contents } from '../scope/npy.ts';
import { INPUT_BYTES } from '../scope/setup.ts';
import { useLinks } from '../ui/address.ts';
import { download } from '../ui/download.ts';
import { Fault, SelectRow } from '../ui/fields.tsx';
import { MenuButton } from '../ui/MenuButton.tsx';
import type { Take } from './useTakes.ts';
import { commandOf } from './words.ts';

/** A browser holds a file whole before saving it, and may have room for no more than this. */
const MOST_BYTES = 2e9;

const FILES: [Contents, string, string][] = [
  ['traces', 'Traces', 'a row of int16 each'],
  ['labels', 'Labels', '0 fixed, 1 random'],
  ['inputs', 'Inputs', 'key, counter, nonce…'],
];

interface Saving {
  experiment: Experiment;
  contents: Contents;
}

interface DownloadMenuProps {
  experiments: readonly Experiment[];
  takes: readonly Take[];
}

/** The traces are made again for the file, since none is kept. */
export function DownloadMenu({ experiments, takes }: DownloadMenuProps): ReactNode {
  const [id, link] = [useId(), useLinks()];
  const [design, setDesign] = useState<string>();
  const [saving, setSaving] = useState<Saving>();
  const [done, setDone] = useState(0);
  const [failure, setFailure] = useState<string>();

  useEffect(() => {
    if (!saving) return;
    const { experiment, contents } = saving;
    const controller = new AbortController();
    npyFile(experiment, contents, controller.signal, setDone)
      .then((file) => download(`${experiment.setup.design}-${contents}.npy`, file))
      .catch((error: unknown) => controller.signal.aborted || setFailure((error as Error).message))
      .finally(() => controller.signal.aborted || setSaving(undefined));
    return () => controller.abort();
  }, [saving]);

  const index = Math.max(
    0,
    experiments.findIndex(({ setup }) => setup.design === design),
  );
  const experiment = experiments[index];
  if (!experiment) return null;
  const sampleCount = takes[index]?.outcome?.description.sampleCount ?? NaN;
  const rowBytes = { traces: 2 * sampleCount, labels: 1, inputs: INPUT_BYTES };

  return (
    <>
      <MenuButton menu={id} label="Download" icon={<Download />} />
      <div
        id={id}
        popover="auto"
        className="menu setup-form scope-menu"
        role="group"
        aria-label="NumPy files"
      >
        {experiments.length > 1 && (
          <SelectRow
            label="Design"
            value={experiment.setup.design}
            options={experiments.map(({ setup }) => [setup.design, setup.design])}
            onChange={setDesign}
          />
        )}
        {FILES.map(([contents, label, form]) => {
          const bytes = experiment.count * rowBytes[contents];
          const size = `${sizeText(bytes)}${bytes > MOST_BYTES ? ', over a page’s 2 GB' : ''}`;
          return (
            <div key={contents} className="file-row">
              <button
                type="button"
                disabled={saving !== undefined || !(bytes <= MOST_BYTES)}
                onClick={() => {
                  setDone(0);
                  setFailure(undefined);
                  setSaving({ experiment, contents });
                }}
              >
                {label} as .npy
              </button>
              <span className="soft small">
                {Number.isNaN(bytes) ? 'record them first' : `${size}; ${form}`}
              </span>
            </div>
          );
        })}
        {saving && (
          <div className="take-progress">
            <progress aria-label="Traces saved" value={done} max={saving.experiment.count} />
            <p>{whole(done)}</p>
            <button type="button" onClick={() => setSaving(undefined)}>
              Cancel the download
            </button>
          </div>
        )}
        <Fault>{failure}</Fault>
        <p className="small">
          The <a href={link('/leakage')}>leakage view</a> gives the same t from the traces and
          labels. This command writes the same files, at any size:
        </p>
        <code className="small command">
          {commandOf(experiment)
            .split(/ (?=--)/)
            .map((part) => (
              <Fragment key={part}>
                <span>{part}</span>{' '}
              </Fragment>
            ))}
        </code>
      </div>
    </>
  );
}
