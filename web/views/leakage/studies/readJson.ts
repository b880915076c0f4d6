/** What the exported JSON of every kind of study has in common. */
import * as z from 'zod/mini';
import { manifest, maybe, settings } from '../saved/schemas.ts';
import { inputsRecord } from './storage.ts';
import type { Study } from './store.ts';

export const studyJson = z.looseObject({
  name: maybe(z.string()),
  source: maybe(z.enum(['measured', 'simulated'])),
  settings: z.omit(settings, { order: true }),
  inputs: maybe(inputsRecord),
  manifest: maybe(manifest),
});

const MERGED = { note: 'As saved in partial results.', width: 0, parts: [], files: [] };

export function studyFields(
  read: z.output<typeof studyJson>,
  fileName: string,
): Pick<Study, 'name' | 'status' | 'inputs' | 'record'> {
  return {
    name: read.name?.trim() || fileName,
    status: 'done',
    inputs: read.inputs ?? MERGED,
    record: {
      provenance: read.source ?? 'source unknown',
      clocked: false,
      settings: { ...read.settings, order: 1 },
      manifest: read.manifest,
      doubts: [],
    },
  };
}
