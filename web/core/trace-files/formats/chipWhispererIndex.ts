/** The text files that say which arrays make up a ChipWhisperer project. */
import { rateOfFrequency } from './sampleRate.ts';

/** They are a few hundred bytes for each segment. */
const LARGEST_INDEX_BYTES = 4 << 20;
export const SEGMENT_FIELDS = ['textin', 'textout', 'keylist'];

export type ProjectIndex =
  | { kind: 'project'; segments: string[] }
  | { kind: 'segment'; prefix: string; traceCount: string | undefined; sampleRate?: number };

export function mayBeIndex(path: string, size: number): boolean {
  return /\.(cwp|cfg)$/i.test(path) && size <= LARGEST_INDEX_BYTES;
}

function settingsOf(text: string, section: string): Map<string, string> | undefined {
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  const start = lines.indexOf(`[${section}]`);
  if (start < 0) return undefined;
  const settings = new Map<string, string>();
  for (const line of lines.slice(start + 1)) {
    if (line.startsWith('[')) break;
    const equals = line.indexOf('=');
    if (equals < 0) continue;
    const value = line.slice(equals + 1).trim();
    settings.set(line.slice(0, equals).trim(), value.replace(/^(["'])(.*)\1$/, '$2'));
  }
  return settings;
}

/** Undefined for any other text. A project lists only its enabled segments, in its own order. */
export function parseIndex(text: string): ProjectIndex | undefined {
  const project = settingsOf(text, 'Trace Management');
  if (project) {
    const segments = [...project].flatMap(([key, path]) => {
      const number = /^tracefile(\d+)$/.exec(key)?.[1];
      const disabled = /^(false|0|no)$/i.test(project.get(`enabled${number}`) ?? '');
      return number === undefined || disabled ? [] : [path.replaceAll('\\', '/')];
    });
    return { kind: 'project', segments };
  }
  const segment = settingsOf(text, 'Trace Config');
  if (!segment) return undefined;
  const prefix = segment.get('prefix') ?? '';
  return {
    kind: 'segment',
    prefix: prefix === 'None' ? '' : prefix,
    traceCount: segment.get('numTraces'),
    sampleRate: rateOfFrequency(Number(segment.get('scopeSampleRate')), 'Hz'),
  };
}

/**
 * The paths to try for a segment, relative to its project. After a move, only a suffix is still
 * right.
 */
export function placesOfSegment(path: string): string[] {
  const parts = path.split('/').filter((part) => !['', '.', '..'].includes(part));
  return parts.map((_, skipped) => parts.slice(skipped).join('/'));
}
