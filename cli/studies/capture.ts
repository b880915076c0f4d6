/** Opens traces with their inputs, as the options describe them. */
import type { FileRef } from '../../web/core/trace-files/bytes.ts';
import { hasClasses } from '../../web/core/trace-files/capture.ts';
import type { Capture, CaptureSpec } from '../../web/core/trace-files/capture.ts';
import { hashesIn, withoutInputs } from '../../web/core/trace-files/hashes.ts';
import { openCapture } from '../../web/core/trace-files/index.ts';
import { openInputs } from '../../web/core/trace-files/inputs/index.ts';
import { inputFilesOf } from '../../web/core/trace-files/inputs/inputs.ts';
import type { Inputs, InputsChoice } from '../../web/core/trace-files/inputs/inputs.ts';
import { manifestSummary } from '../../web/core/trace-files/manifest.ts';
import { filesFromDisk } from '../../web/core/trace-files/node.ts';
import { specOf } from '../tvla/capture.ts';
import type { StudyOptions } from './options.ts';

export interface Opened {
  capture: Capture;
  inputs: Inputs;
}

export interface Chosen {
  spec: CaptureSpec;
  choice: InputsChoice;
  /** All that may be read. */
  files: FileRef[];
}

/** Without an option that gives classes, the traces have none. */
export async function chosenFiles(
  paths: string[],
  files: FileRef[],
  options: StudyOptions,
): Promise<Chosen> {
  const added = await filesFromDisk(options.inputs ?? []);
  // A shell's `*.npy`, or a folder, may hold the inputs too. One file may also hold both.
  const sources = new Set(added.map(({ source }) => source));
  const others = files.filter(({ source }) => !sources.has(source));
  const given = await specOf(paths, others.length > 0 ? others : files, options);
  const spec = { ...given, classes: given.classes ?? { kind: 'none' } } as const;
  const parts = options.inputField?.map((field) => ({ field }));
  const labels = spec.classes.kind === 'labels' ? [spec.classes.file] : [];
  return {
    spec,
    choice: { files: added, parts, bytes: options.inputBytes },
    files: [...spec.files, ...added, ...labels],
  };
}

export async function openWithInputs({ spec, choice }: Chosen): Promise<Opened> {
  const capture = await openCapture(spec);
  return { capture, inputs: await openInputs(capture, choice) };
}

/** What was read, as the rows of a table. */
export function readingRows({ capture, inputs }: Opened): [string, string][] {
  const manifest = withoutInputs(capture.manifest, inputFilesOf(inputs));
  const hashes = hashesIn(manifest).map(({ path, sha256 }): [string, string] => [
    'SHA-256',
    `${sha256}  ${path}`,
  ]);
  const classes: [string, string][] = hasClasses(capture) ? [['Classes', capture.classNote]] : [];
  return [...manifestSummary(manifest), ...classes, ['Inputs', inputs.note], ...hashes];
}
