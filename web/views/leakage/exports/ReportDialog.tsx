import { X } from 'lucide-react';
import { useEffect, useId, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { Checkbox } from '../../../ui/Checkbox.tsx';
import { download } from '../../../ui/download.ts';
import { Fault, Row } from '../../../ui/fields.tsx';
import { useStore } from '../../../ui/store.ts';
import { findingsOf } from '../results/findings.ts';
import { isActive } from '../session/runs.ts';
import { messageOf, useSession } from '../session/store.ts';
import { studyStore } from '../studies/store.ts';
import { fileStem } from '../../../core/text/fileStem.ts';
import { isHashed, useHashing } from './hashing/useHashing.ts';
import type { Hashing } from './hashing/useHashing.ts';
import { isSameCapture } from './report/captures.ts';
import { savedDetails, saveDetails } from './report/details.ts';
import type { Details } from './report/details.ts';
import type { Entry, Recorded } from './report/entry.ts';
import { studyEntry } from './report/studyEntry.tsx';
import { tvlaEntry } from './report/tvlaEntry.tsx';
import { comparisonFigure } from './report/tvlaSection.tsx';
import { reportOf } from './report/write.tsx';
import './reportDialog.css';

function DetailsForm(props: { details: Details; onChange: (details: Details) => void }): ReactNode {
  const { details, onChange } = props;
  const [isKept, setKept] = useState(true);
  const field = (name: keyof Details): object => ({
    value: details[name],
    autoComplete: 'off',
    onChange({ target }: { target: { value: string } }): void {
      const changed = { ...details, [name]: target.value };
      onChange(changed);
      setKept(saveDetails(changed));
    },
  });
  return (
    <>
      <Row label="Device">
        <input {...field('device')} placeholder="Board, chip and firmware" />
      </Row>
      <Row label="Evaluator">
        <input {...field('evaluator')} placeholder="Name and laboratory" />
      </Row>
      <Row label="Notes">
        <textarea {...field('notes')} rows={3} placeholder="Probe, clock, fixed input…" />
      </Row>
      {!isKept && (
        <p className="soft small">This browser cannot store these, so they last until a reload.</p>
      )}
    </>
  );
}

function FileState({ entry, hashing }: { entry: Entry; hashing: Hashing }): ReactNode {
  const failure = hashing.failures[entry.id];
  const { hashNote, manifest, capture } = entry.record;
  if (isHashed(entry))
    return <p className="soft">{hashNote ?? 'Its files have their SHA-256 hashes.'}</p>;
  if (!manifest || !capture)
    return (
      <p>
        Its files cannot be hashed here, and the report will say so. The command hashes them with
        --hash.
      </p>
    );
  if (entry.open && !failure) return <p className="soft">Its files are not hashed yet.</p>;
  return (
    <>
      <Fault>{failure && `Its files were not hashed. ${failure}`}</Fault>
      {entry.filesAgain(() => hashing.retry(entry.id))}
    </>
  );
}

function HashProgress({ step, isCancelled, setCancelled }: Hashing): ReactNode {
  if (!step && !isCancelled) return null;
  return (
    <div className="hash-progress small">
      {step && <progress aria-label="Files hashed" value={step.done} max={step.total} />}
      <p>{step?.text ?? 'The report will say which files were not hashed.'}</p>
      <button type="button" onClick={() => setCancelled(!isCancelled)}>
        {isCancelled ? 'Hash them' : 'Cancel hashing'}
      </button>
    </div>
  );
}

export interface ReportDialogProps {
  /** The result or study on screen. */
  shown: Recorded;
  onClose: () => void;
}

/** The files are hashed while the user fills in the form. */
export function ReportDialog({ shown, onClose }: ReportDialogProps): ReactNode {
  const title = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const [details, setDetails] = useState(savedDetails);
  const [showsKeys, setShowsKeys] = useState(false);
  const [saving, setSaving] = useState<'writing' | { failure: string }>();

  const { runs } = useSession();
  const findings = findingsOf(runs.filter((run) => !run.hidden && !isActive(run)));
  const listed = useStore(studyStore).studies;
  const studies = listed.filter(({ status, result }) => status !== 'running' && result);
  const all = [
    ...findings.map(tvlaEntry),
    ...studies.map((study) => studyEntry(study, listed, showsKeys)),
  ];
  // Other captures may be of another client's device.
  const [chosen, setChosen] = useState(() =>
    all.filter((entry) => isSameCapture(entry, shown)).map(({ id }) => id),
  );
  const isChosen = ({ id }: { id: string }): boolean => chosen.includes(id);
  const entries = all.filter(isChosen);
  const hashing = useHashing(entries);
  const canSave = entries.length > 0 && !hashing.step && saving !== 'writing';

  async function save(): Promise<void> {
    setSaving('writing');
    try {
      const comparison = comparisonFigure(findings.filter(isChosen));
      const report = await reportOf({
        details,
        entries,
        comparison,
        hashFailures: hashing.failures,
      });
      const named = entries.find((entry) => isSameCapture(entry, shown)) ?? entries[0];
      download(`tvla-${fileStem(named?.captureName) || 'report'}.html`, report);
      dialog.current?.close();
    } catch (error) {
      setSaving({ failure: `The report could not be saved: ${messageOf(error)}` });
    }
  }

  return (
    <dialog ref={dialog} className="report-dialog" aria-labelledby={title} onClose={onClose}>
      <header>
        <h2 id={title}>A report for a client</h2>
        <button
          type="button"
          className="icon"
          aria-label="Close"
          onClick={() => dialog.current?.close()}
        >
          <X />
        </button>
      </header>
      <div className="report-choices">
        <DetailsForm details={details} onChange={setDetails} />
        <fieldset>
          <legend>Results in the report</legend>
          {all.length === 0 && <p>No test has ended yet.</p>}
          {all.map((entry) => (
            <div key={entry.id} role="group" aria-label={entry.name}>
              <label>
                <input
                  type="checkbox"
                  checked={isChosen(entry)}
                  onChange={({ target }) =>
                    setChosen(
                      target.checked
                        ? [...chosen, entry.id]
                        : chosen.filter((id) => id !== entry.id),
                    )
                  }
                />
                {entry.name}
              </label>
              <div className="file-state small">
                {isChosen(entry) && <FileState {...{ entry, hashing }} />}
              </div>
            </div>
          ))}
          {studies.some((study) => study.kind === 'key' && isChosen(study)) && (
            <Checkbox checked={showsKeys} onChange={setShowsKeys}>
              Write recovered keys in the report
            </Checkbox>
          )}
        </fieldset>
      </div>
      <HashProgress {...hashing} />
      <Fault>{typeof saving === 'object' ? saving.failure : undefined}</Fault>
      <footer>
        <p className="soft small">
          {saving === 'writing'
            ? 'Drawing the plots…'
            : 'One HTML file, without traces. Print it to make a PDF.'}
        </p>
        <button
          type="button"
          className={canSave ? 'primary' : ''}
          disabled={!canSave}
          onClick={() => void save()}
        >
          Save the report
        </button>
      </footer>
    </dialog>
  );
}
