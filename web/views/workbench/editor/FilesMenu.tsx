import { FilePlus2, FileUp, Trash2 } from 'lucide-react';
import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import { resolvePath } from '../../../core/elaboration/paths.ts';
import type { FileRef } from '../../../core/trace-files/bytes.ts';
import { baseName, folderOf } from '../../../core/trace-files/paths.ts';
import { withBenchChanges } from '../../../core/workbench/bench.ts';
import type { Bench } from '../../../core/workbench/bench.ts';
import { MOST_BYTES, SIZE_LIMIT } from '../../../core/workbench/limits.ts';
import { fileText, sourceText, withFile } from '../../../core/workbench/project.ts';
import { SOURCE_FILE } from '../../../core/workbench/proposeProject.ts';
import { CommittedRow, Fault } from '../../../ui/fields.tsx';
import { FileButton } from '../../../ui/files/FileButton.tsx';
import type { Session } from '../projects/session.ts';

interface FilesMenuProps {
  session: Session;
  bench: Bench | undefined;
  /** The file that is open. */
  path: string;
  onOpen: (path: string) => void;
}

/** Adds and removes files, and keeps the bench file's list of sources in step. */
export function FilesMenu({ session, bench, path, onOpen }: FilesMenuProps): ReactNode {
  const id = useId();
  const [failure, setFailure] = useState<string>();
  const [doomed, setDoomed] = useState<string>();
  const home = folderOf(session.project.current.bench);

  function change(files: Record<string, string>, sources: string[] | undefined): void {
    const edited = { ...session.project.current, files };
    const yaml = files[edited.bench] ?? '';
    session.change({
      current: sources
        ? withFile(edited, edited.bench, withBenchChanges(yaml, { sources }))
        : edited,
    });
  }
  function problemWith(name: string): string | undefined {
    if (!/[^./]$/.test(name) || /^[/\\]|\.\.|\p{Cc}/u.test(name))
      return 'It needs a name such as adder.sv.';
    const isTaken = fileText(session.project.current.files, resolvePath(home, name)) !== undefined;
    return isTaken ? `The project already has ${name}. Remove that first.` : undefined;
  }
  function add(added: [name: string, text: string][]): void {
    const compiled = added.map(([name]) => name).filter((name) => SOURCE_FILE.test(name));
    const placed = added.map(([name, text]) => [resolvePath(home, name), text] as const);
    change(
      { ...session.project.current.files, ...Object.fromEntries(placed) },
      bench && [...compiled, ...bench.sources],
    );
    if (placed[0]) onOpen(placed[0][0]);
  }
  async function upload(files: FileRef[]): Promise<void> {
    const isTooLarge = files.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES;
    const refusal = isTooLarge
      ? SIZE_LIMIT
      : files.map((file) => problemWith(file.path)).find(Boolean);
    setFailure(refusal);
    if (refusal) return;
    const read = async ({ path: name, source }: FileRef): Promise<[string, string]> => [
      name,
      sourceText(new Uint8Array(await (source as Blob).arrayBuffer())),
    ];
    add(await Promise.all(files.map(read)));
  }
  function remove(): void {
    const others = Object.entries(session.project.current.files).filter(
      ([other]) => other !== path,
    );
    change(
      Object.fromEntries(others),
      bench?.sources.filter((source) => resolvePath(home, source) !== path),
    );
  }

  return (
    <>
      <button
        type="button"
        className="icon"
        popoverTarget={id}
        aria-label="Add or remove files"
        title="Add or remove files"
      >
        <FilePlus2 />
      </button>
      <div
        id={id}
        popover="auto"
        className="menu setup-form files-menu"
        role="group"
        aria-label="Files"
        onToggle={() => setDoomed(undefined)}
      >
        <CommittedRow
          label="New file"
          value=""
          placeholder="adder.sv"
          check={(name) => (name ? problemWith(name) : undefined)}
          onCommit={(name) => add([[name, '']])}
        />
        <FileButton picks="files" onFiles={(files) => void upload(files)}>
          <FileUp /> Add files from this computer
        </FileButton>
        <Fault>{failure}</Fault>
        <button
          type="button"
          disabled={path === session.project.current.bench}
          onClick={doomed === path ? remove : () => setDoomed(path)}
        >
          <Trash2 /> {doomed === path ? 'Press again to remove it' : `Remove ${baseName(path)}`}
        </button>
      </div>
    </>
  );
}
