import { Download } from 'lucide-react';
import { Fragment, useId, useState } from 'react';
import type { ReactNode } from 'react';
import { formatNumber } from '../../core/text/numbers.ts';
import { sizeText } from '../../core/text/units.ts';
import type { Experiment } from '../../core/power/experiment.ts';
import { rowBytes } from '../../core/power/files.ts';
import type { FileKind } from '../../core/power/files.ts';
import { takesVectors } from '../../core/power/setup.ts';
import { useLinks } from '../../ui/address.ts';
import { Fault, SelectRow } from '../../ui/fields.tsx';
import { MenuButton } from '../../ui/MenuButton.tsx';
import { cancelSaving, MOST_BYTES, prefixOf, saveFile, useSaving } from './saving.ts';
import type { Acquisition } from '../../hardware/acquisitions/useAcquisitions.ts';
import { commandOf } from './captions.ts';
import { titleWithId } from '../../core/designNames.ts';

type Offer = [kind: FileKind, label: string, form: string];

const NUMPY_OFFERS: Offer[] = [
  ['traces', 'Traces as .npy', 'a row for each trace'],
  ['labels', 'Labels as .npy', '0 fixed, 1 random'],
  ['inputs', 'Inputs as .npy', 'key, counter, nonce…'],
];
const TRS_OFFER: Offer = ['trs', 'All as .trs', 'one file, for Inspector'];
const FOBOS_OFFERS: Offer[] = [
  ['powerTraces.npy', 'powerTraces.npy', 'an array for each trace'],
  ['fvrchoicefile.txt', 'fvrchoicefile.txt', '0 fixed, 1 random'],
  ['dinFile.txt', 'dinFile.txt', 'the test vectors'],
  ['phases.csv', 'phases.csv', 'the samples of each phase'],
];

/** NaN until the recording is known. */
function bytesPerTrace(
  kind: FileKind,
  { setup }: Experiment,
  acquisition: Acquisition | undefined,
): number {
  const description = acquisition?.assessment?.description;
  if (kind === 'labels') return 1;
  return description ? rowBytes(kind, { setup, description }) : NaN;
}

interface DownloadMenuProps {
  experiments: readonly Experiment[];
  acquisitions: readonly Acquisition[];
}

/** The traces are made again for the file, since none is kept. */
export function DownloadMenu({ experiments, acquisitions }: DownloadMenuProps): ReactNode {
  const [id, link] = [useId(), useLinks()];
  const [design, setDesign] = useState<string>();
  const { saving, failure, isForEvaluation } = useSaving();

  const index = Math.max(
    0,
    experiments.findIndex(({ setup }) => setup.design.id === design),
  );
  const experiment = experiments[index];
  if (!experiment) return null;
  const vector = takesVectors(experiment.setup.design);
  const offers = [...(vector ? FOBOS_OFFERS : NUMPY_OFFERS), TRS_OFFER];

  return (
    <>
      <MenuButton menu={id} label="Download" icon={<Download />} />
      <div
        id={id}
        popover="auto"
        className="menu setup-form oscilloscope-menu"
        role="group"
        aria-label={vector ? 'FOBOS files' : 'NumPy files'}
      >
        {experiments.length > 1 && (
          <SelectRow
            label="Design"
            value={experiment.setup.design.id}
            options={experiments.map(({ setup }) => [setup.design.id, titleWithId(setup.design)])}
            onChange={setDesign}
          />
        )}
        {offers.map(([kind, label, form]) => {
          const bytes = experiment.count * bytesPerTrace(kind, experiment, acquisitions[index]);
          const size = `${sizeText(bytes)}${bytes > MOST_BYTES ? ', over a page’s 2 GB' : ''}`;
          return (
            <div key={kind} className="file-row">
              <button
                type="button"
                disabled={saving !== undefined || !(bytes <= MOST_BYTES)}
                onClick={() => saveFile(experiment, kind)}
              >
                {label}
              </button>
              <span className="soft small">
                {Number.isNaN(bytes) ? 'record them first' : bytes > 0 ? `${size}; ${form}` : form}
              </span>
            </div>
          );
        })}
        {saving && (
          <div className="acquisition-progress">
            <progress aria-label="Traces saved" value={saving.done} max={saving.count} />
            <p>{formatNumber(saving.done)}</p>
            <button type="button" onClick={cancelSaving}>
              Cancel the download
            </button>
          </div>
        )}
        <Fault>{isForEvaluation ? undefined : failure}</Fault>
        <p className="small">
          Each name starts with <code>{prefixOf(experiment)}</code>
          {vector && ', which you must remove for FOBOS’s own tools'}. The{' '}
          <a href={link('/leakage')}>leakage view</a> gives the same t from{' '}
          {vector ? 'these files' : 'the first two'}. This command writes the same bytes, at any
          size:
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
