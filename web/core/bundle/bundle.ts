/** A design and a board as a zip. The page and the command both call this, and get the same bytes. */
import { strToU8, zipSync } from 'fflate';
import { RTL_FOLDER } from '../../../hdl/catalogue/design.ts';
import type { Design } from '../design.ts';
import type { Stimulus } from '../simulation/stimulus.ts';
import { refuseOwnPorts } from './boards.ts';
import type { Board } from './boards.ts';
import { copiedFiles, takesMessages } from './contents.ts';
import { KNOWN_ANSWERS_FILE, knownAnswersFile } from './knownAnswers.ts';
import type { Reference } from './knownAnswers.ts';
import { readme } from './readme.ts';
import { designHeader, makeSettings, PLAINTEXT_FILE, plaintextFile } from './settings.ts';
import { projectText } from './projectText.ts';
import { selfContained, tablesOf } from './userFiles.ts';

/** Zip dates are in local time, so this gives the same bytes in every time zone. */
const FILE_DATE = new Date(2025, 0, 1, 12);

function textFor(design: Design, path: string): string {
  return selfContained(design, path) ?? projectText(path);
}

function keptModules(design: Design): string[] {
  // A plain design may share its RTL, and so its gadgets, with a masked one.
  if (!design.protection && design.origin.source !== 'user') return [];
  const text = design.files.map((file) => textFor(design, RTL_FOLDER + file)).join('\n');
  const matches = text.matchAll(/\(\*[^*]*keep_hierarchy[^*]*\*\)\s*module\s+(\w+)/g);
  return Array.from(matches, ([, name = '']) => name);
}

export function bundleName(design: Design, board: Board): string {
  return `chacha-${design.id}-${board.id}`;
}

/** Each file's text, by its path in the bundle's folder. `stimulus` is what `make sim` encrypts. */
export async function bundleFiles(
  design: Design,
  board: Board,
  stimulus: Stimulus,
  reference: Reference,
): Promise<Record<string, string>> {
  refuseOwnPorts(design);
  const copies = Object.entries(copiedFiles(design, board));
  return {
    'README.md': readme(design, board),
    'settings.mk': makeSettings(design, board, stimulus, keptModules(design)),
    'chacha_design.svh': designHeader(design),
    [PLAINTEXT_FILE]: plaintextFile(stimulus),
    ...Object.fromEntries(copies.map(([path, source]) => [path, textFor(design, source)])),
    ...tablesOf(design),
    ...(takesMessages(design) && {
      [KNOWN_ANSWERS_FILE]: await knownAnswersFile(design, stimulus, reference),
    }),
  };
}

export async function bundleZip(
  design: Design,
  board: Board,
  stimulus: Stimulus,
  reference: Reference,
): Promise<Uint8Array> {
  const files = Object.entries(await bundleFiles(design, board, stimulus, reference)).map(
    ([path, text]) => [`${bundleName(design, board)}/${path}`, strToU8(text)] as const,
  );
  return zipSync(Object.fromEntries(files), { mtime: FILE_DATE });
}
