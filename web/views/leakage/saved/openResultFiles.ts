/** Opens exported results that were dropped or chosen in place of traces. */
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { VALUE_FORMAT } from '../../../core/statistics/by-value/result.ts';
import { KEY_FORMAT } from '../../../core/statistics/recovery/json.ts';
import { sizeText } from '../../../core/text/units.ts';
import type { FileRef } from '../../../core/trace-files/bytes.ts';
import { readKeyJson } from '../key/readJson.ts';
import { readLeaksJson } from '../leaks/readJson.ts';
import { addStudy } from '../studies/running.ts';
import { addResult } from '../session/runs.ts';
import { currentSession, messageOf, updateSession } from '../session/store.ts';
import { withRevisedVerdicts } from './olderVerdicts.ts';
import { FORMAT, parsedJson, readResultJson } from './readJson.ts';

/** Chromium's strings end at 2²⁹ characters. This is about a million samples at order 3. */
const MOST_BYTES = 500e6;
/** Another program may have sorted the fields, so the format's name need not come first. */
const BYTES_SEARCHED = 2 ** 18;
/** Reading this much takes long enough to be announced. */
const SLOW_BYTES = 20e6;
const SIGNATURE = new RegExp(`"format"\\s*:\\s*"(${FORMAT}|${VALUE_FORMAT}|${KEY_FORMAT})"`);

async function textOf(blob: Blob): Promise<string> {
  return legacyHookDecode(new Uint8Array(await blob.arrayBuffer()), 'utf-8');
}

async function isResult(file: File): Promise<boolean> {
  return SIGNATURE.test(await textOf(file.slice(0, BYTES_SEARCHED)).catch(() => ''));
}

async function openResult(file: File): Promise<void> {
  if (file.size > MOST_BYTES) {
    throw new Error(
      `It is ${sizeText(file.size)}, and the page opens up to ${sizeText(MOST_BYTES)}. Save it without curves, or test fewer samples.`,
    );
  }
  const text = await textOf(file);
  const format = SIGNATURE.exec(text)?.[1];
  if (format === VALUE_FORMAT || format === KEY_FORMAT) {
    addStudy((format === KEY_FORMAT ? readKeyJson : readLeaksJson)(parsedJson(text), file.name));
    return;
  }
  const { name, ...opened } = readResultJson(text);
  // The page adds this remark to a cancelled run's name, and would add it twice.
  const given = opened.status === 'cancelled' ? name?.replace(/ \(cancelled\)$/, '') : name;
  const result = await withRevisedVerdicts(opened.result);
  addResult({ ...opened, result, name: given?.trim() || file.name });
}

/** False, with nothing done, unless all are results: one that lies among traces is part of their folder. */
export async function openResultFiles(refs: FileRef[]): Promise<boolean> {
  const files = refs.flatMap(({ source }) => (source instanceof File ? source : []));
  if (files.length === 0) return false;
  for (const file of files) if (!(await isResult(file))) return false;

  updateSession({ problem: undefined, opening: files.some(({ size }) => size > SLOW_BYTES) });
  const notes: string[] = [];
  for (const file of files) {
    await openResult(file).catch((error: unknown) =>
      notes.push(`${file.name} could not be opened. ${messageOf(error)}`),
    );
  }
  if (currentSession().draft && notes.length < files.length)
    notes.push('The result has been opened. Run or discard this capture to see it in full.');
  updateSession({
    opening: false,
    ...(notes.length > 0 && { problem: { text: notes.join(' ') } }),
  });
  return true;
}
