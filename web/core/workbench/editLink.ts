/**
 * An edit as text for a link: `1.`, then unified diffs under deflate in base64url. A diff has
 * context and no offsets, so it still applies after other lines of our designs have changed.
 */
import { applyPatch, structuredPatch } from 'diff';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { z } from '../text/zod.ts';
import { changedPaths, fileText } from './project.ts';
import type { ProjectFiles } from './project.ts';

const VERSION = '1';
/** Most browsers, mail programs and chats pass a link of this length whole. */
export const MOST_LINK_CHARACTERS = 8000;
const MOST_INFLATED_BYTES = 2 ** 22;
const DIFF_MS = 2000;

const HUNK = z.object({
  ...{ oldStart: z.int(), oldLines: z.int(), newStart: z.int(), newLines: z.int() },
  lines: z.array(z.string()),
});
/** A file that is removed has null. */
const EDIT = z.object({
  bench: z.string(),
  files: z.array(z.tuple([z.string(), z.array(HUNK).nullable()])),
});

export const NO_FILES: ProjectFiles = { bench: '', files: {} };

/** Empty if nothing differs, and undefined if it does not fit. */
export function encodeEdit(from: ProjectFiles, to: ProjectFiles): string | undefined {
  const files: z.infer<typeof EDIT>['files'] = [];
  for (const path of changedPaths(from.files, to.files)) {
    const [before = '', after] = [fileText(from.files, path), fileText(to.files, path)];
    const hunks =
      after === undefined
        ? null
        : structuredPatch('', '', before, after, '', '', { context: 2, timeout: DIFF_MS })?.hunks;
    if (hunks === undefined) return undefined;
    files.push([path, hunks]);
  }
  if (files.length === 0) return '';
  const bytes = strToU8(JSON.stringify({ bench: to.bench, files }));
  const text = `${VERSION}.${toBase64url(deflateSync(bytes, { level: 9 }))}`;
  return text.length <= MOST_LINK_CHARACTERS && bytes.length <= MOST_INFLATED_BYTES
    ? text
    : undefined;
}

function decoded(text: string): z.infer<typeof EDIT> {
  const [version, body = ''] = text.split('.');
  if (version !== VERSION && /^\d+$/.test(version ?? ''))
    throw new Error('This link’s edit needs a newer release of ChaCha Lab.');
  try {
    const bytes = inflateSync(fromBase64url(body), { out: new Uint8Array(MOST_INFLATED_BYTES) });
    return EDIT.parse(JSON.parse(strFromU8(bytes)));
  } catch (cause) {
    throw new Error('This link’s edit is damaged, perhaps because the link was cut short.', {
      cause,
    });
  }
}

export function applyEdit(from: ProjectFiles, text: string): ProjectFiles {
  const edit = decoded(text);
  const files = new Map(Object.entries(from.files));
  for (const [path, hunks] of edit.files) {
    const patch = {
      oldFileName: '',
      newFileName: '',
      oldHeader: '',
      newHeader: '',
      hunks: hunks ?? [],
    };
    const patched = applyPatch(files.get(path) ?? '', patch);
    if (patched === false) {
      const lines = hunks?.flatMap((hunk) => hunk.lines).filter((line) => /^[-+]/.test(line));
      throw new Error(
        `This link’s edit no longer fits ${path}, which has changed there since. The edit was: ${lines?.join(' ⏎ ')}`,
      );
    }
    if (hunks) files.set(path, patched);
    else files.delete(path);
  }
  return { bench: edit.bench, files: Object.fromEntries(files) };
}
