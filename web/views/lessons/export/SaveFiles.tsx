import { FileCheck, FileText, Presentation } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import { Checkbox } from '../../../ui/Checkbox.tsx';
import { download } from '../../../ui/download.ts';
import { Fault } from '../../../ui/fields.tsx';
import { archiveOf, fileOf } from './files.ts';
import type { Handout } from './handout.ts';
import { remarksOn, stepsThat } from './remarks.ts';
import type { Paper } from './sheet.ts';
import { printedFrame } from './worksheet.ts';

const BUTTONS = [
  ['slides', Presentation, 'Slides'],
  ['worksheet', FileText, 'Worksheet'],
  ['answers', FileCheck, 'Answer sheet'],
] as const;

/** Saves all three files as soon as it is shown, and then offers each by itself. */
export function SaveFiles({ handout, paper }: { handout: Handout; paper: Paper }): ReactNode {
  const [allPictures, setAllPictures] = useState(false);
  const [outcome, setOutcome] = useState<{ saved?: string; failure?: string }>({});
  const options = { paper, allPictures };

  function save(writing: Promise<File>, isWanted = (): boolean => true): void {
    writing.then(
      (file) => {
        if (!isWanted()) return;
        download(file.name, file);
        setOutcome({ saved: file.name });
      },
      (error: unknown) =>
        setOutcome({ failure: `The file could not be written. ${(error as Error).message}` }),
    );
  }
  const saveAll = useEffectEvent((isWanted: () => boolean) =>
    save(archiveOf(handout, options), isWanted),
  );
  useEffect(() => {
    let isShown = true;
    saveAll(() => isShown);
    return () => void (isShown = false);
  }, []);

  const { steps } = handout;
  const withheld = stepsThat(steps, (step) => !printedFrame(step, steps));
  return (
    <>
      <p role="status">
        {outcome.saved ? (
          <>
            Saved <strong>{outcome.saved}</strong>.
          </>
        ) : (
          !outcome.failure && 'Writing the files…'
        )}
      </p>
      <Fault>{outcome.failure}</Fault>
      <ul className="small" aria-label="Before you hand them out">
        {remarksOn(handout).map((remark) => (
          <li key={remark}>{remark}</li>
        ))}
        {withheld && (
          <li>
            In {withheld}, the picture could give away the answer to an earlier question, so the
            worksheet has a link in its place.
            <Checkbox checked={allPictures} onChange={setAllPictures}>
              Print such pictures when I save the worksheet again
            </Checkbox>
          </li>
        )}
      </ul>
      <div className="export-files" role="group" aria-label="Save one file">
        <span>Save one file:</span>
        {BUTTONS.map(([kind, Icon, label]) => (
          <button key={kind} type="button" onClick={() => save(fileOf(kind, handout, options))}>
            <Icon /> {label}
          </button>
        ))}
      </div>
    </>
  );
}
