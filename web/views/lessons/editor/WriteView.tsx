import { Copy, FilePlus, FolderOpen, Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import type { Draft } from '../../../core/lessons/draft.ts';
import { counted } from '../../../core/text/numbers.ts';
import type { FileRef } from '../../../core/trace-files/bytes.ts';
import {
  currentAddress,
  displayQuery,
  navigate,
  useAddress,
  useLinks,
} from '../../../ui/address.ts';
import { DropTarget } from '../../../ui/files/DropTarget.tsx';
import { FileButton } from '../../../ui/files/FileButton.tsx';
import { IconButton } from '../../../ui/IconButton.tsx';
import { showNotice } from '../../../ui/notices.ts';
import { dateText } from '../homework/facts.ts';
import { drafts, titleOf } from '../library/drafts.ts';
import { Failures } from '../library/Failures.tsx';
import { openEach } from '../library/files.ts';
import { useRecords } from '../library/records.ts';
import type { Kept } from '../library/records.ts';
import { addressOf, placeIn } from '../place.ts';
import { blankDraft, copyOf, draftFrom } from './edits.ts';
import { Options } from './fields.tsx';
import { addDraft } from './history.ts';
import { showPreview } from './preview.ts';
import { originals } from './originals.ts';
import { NOT_STORED, SaveFileButton, UnreadableDrafts } from './storageNotes.tsx';
import '../lessons.css';
import './forms.css';
import './writeView.css';

/** `name` is a draft's id, and perhaps a dot and a step's. */
function openEditor(name: string, mode: 'push' | 'replace' = 'push'): void {
  // Presenting would hide the forms.
  const display = Object.entries(displayQuery(currentAddress().query));
  const query = Object.fromEntries(display.filter(([setting]) => setting !== 'present'));
  try {
    const place = placeIn(showPreview(name.split('.')[0] ?? ''), name);
    if (place) navigate(addressOf(place, query), mode);
  } catch (error) {
    showNotice((error as Error).message);
    navigate({ path: '/write', query }, 'replace');
  }
}

const start = (draft: Draft): void => openEditor(addDraft(draft));

function openFiles(files: FileRef[]): Promise<string[]> {
  return openEach(files, (data) => {
    const id = addDraft(draftFrom(data));
    if (files.length === 1) openEditor(id);
  });
}

function DraftRow({ kept: { id, value, changed, isStored } }: { kept: Kept<Draft> }): ReactNode {
  const link = useLinks();
  const [title, { length }] = [titleOf(value), value.steps];
  function remove(): void {
    if (confirm(`Delete “${title}” from this browser? This cannot be undone.`)) drafts.remove(id);
  }
  return (
    <li>
      <a href={link(`/write/${id}`)}>
        <strong>{title}</strong>
        <span className="soft small">
          {counted(length, 'step')}, changed {dateText(changed)}
        </span>
        {!isStored && <span className="problem">{NOT_STORED}</span>}
      </a>
      <SaveFileButton draft={value} />
      <IconButton label={`Copy “${title}”`} onClick={() => addDraft(copyOf(value))}>
        <Copy />
      </IconButton>
      <IconButton label={`Delete “${title}”`} onClick={remove}>
        <Trash2 />
      </IconButton>
    </li>
  );
}

function CopyStart(): ReactNode {
  const [choices] = useState(originals);
  const [chosen, setChosen] = useState(choices[0]);
  return (
    <li>
      <h2>Start from a copy</h2>
      <p>Change one of our lessons or assignments to suit your class.</p>
      <div className="editor-buttons">
        <select
          aria-label="Lesson to copy"
          value={chosen?.value}
          onChange={({ target }) => setChosen(choices.find(({ value }) => value === target.value))}
        >
          <Options options={choices} />
        </select>
        <button type="button" onClick={() => start(copyOf(draftFrom(chosen?.file)))}>
          <Copy /> Copy it
        </button>
      </div>
    </li>
  );
}

/** The list of drafts, and the ways to start one. `#/write/ID` opens a draft in the editor. */
export function WriteView(): ReactNode {
  const name = useAddress(({ path }) => path.split('/')[2]);
  const { records, unreadable } = useRecords(drafts);
  const [failures, setFailures] = useState<string[]>([]);
  const open = (files: FileRef[]): void => void openFiles(files).then(setFailures);
  useEffect(() => {
    if (name) openEditor(name, 'replace');
  }, [name]);
  if (name) return null;
  return (
    <main className="lessons write-view" tabIndex={0}>
      <h1>Write a lesson</h1>
      <p className="course-introduction">
        A lesson is a list of steps. Each is one frame of a view with a short text, and perhaps a
        question whose answer the site computes. You can also collect frames as you explore: in any
        view, open <strong>Share and export</strong> and choose{' '}
        <strong>Add this frame as a step</strong>.
      </p>
      <ul className="write-starts">
        <li>
          <h2>Start from nothing</h2>
          <p>Choose the frames and write the texts, beside a live preview.</p>
          <button type="button" className="primary" onClick={() => start(blankDraft())}>
            <FilePlus /> New lesson
          </button>
        </li>
        <CopyStart />
        <li>
          <h2>Start from a file</h2>
          <p>Go on with a .yaml file that you or a colleague saved. You can also drop it here.</p>
          <FileButton picks="files" onFiles={open}>
            <FolderOpen /> Open a file
          </FileButton>
        </li>
      </ul>
      <Failures scrolls>{failures}</Failures>
      <h2>Your drafts</h2>
      <UnreadableDrafts byKey={unreadable} />
      <ul className="write-drafts">
        {records.map((kept) => (
          <DraftRow key={kept.id} kept={kept} />
        ))}
      </ul>
      <p className="soft">
        {records.length === 0 && 'You have none yet. '}
        Drafts are saved as you type, in this browser only. Clearing its data for this site deletes
        them, so keep a file of any that matters.
      </p>
      <DropTarget
        invitation="Drop to edit a lesson"
        onFiles={open}
        onFailure={(text) => setFailures([text])}
      />
    </main>
  );
}
