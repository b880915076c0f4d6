/** A project is a folder of text files, one of which is its bench file. */
import { z } from '../text/zod.ts';
import { decodeText } from '../trace-files/decodeText.ts';
import type { Files } from '../elaboration/yosys.ts';

export const BENCH_FILE = 'bench.yaml';

export const PROJECT_VERSION = 1;
export const START_KINDS = ['design', 'template', 'exercise'] as const;

/** `bench` is the path of the bench file. */
const FILES_SCHEMA = z.object({ bench: z.string(), files: z.record(z.string(), z.string()) });

export const PROJECT_SCHEMA = z.object({
  version: z.literal(PROJECT_VERSION),
  /** Also the id of its design. */
  id: z.string().regex(/^my-[a-z\d-]+$/),
  title: z.string(),
  /** Counts its saves, so that a tab can tell whether another has saved since. */
  revision: z.int(),
  /** In milliseconds since 1970. */
  changed: z.number(),
  /** What it began as, if that is one of ours. A link holds only the edit from there. */
  start: z.object({ kind: z.enum(START_KINDS), name: z.string() }).optional(),
  /** What the edit is compared with. */
  original: FILES_SCHEMA,
  current: FILES_SCHEMA,
});

export type Project = z.infer<typeof PROJECT_SCHEMA>;
export type ProjectFiles = Project['current'];
export type Start = NonNullable<Project['start']>;

export function fileText(files: Files, path: string): string | undefined {
  return Object.hasOwn(files, path) ? files[path] : undefined;
}

/** With the line ends that the editor uses. */
export function sourceText(bytes: Uint8Array): string {
  return decodeText(bytes).replace(/\r\n?/g, '\n');
}

export function changedPaths(before: Files, after: Files): string[] {
  const paths = new Set([...Object.keys(after), ...Object.keys(before)]);
  return [...paths].filter((path) => fileText(before, path) !== fileText(after, path));
}

export function areSame(one: ProjectFiles, other: ProjectFiles): boolean {
  return (
    one === other ||
    (one.bench === other.bench && changedPaths(one.files, other.files).length === 0)
  );
}

export function withFile({ bench, files }: ProjectFiles, path: string, text: string): ProjectFiles {
  return { bench, files: { ...files, [path]: text } };
}
