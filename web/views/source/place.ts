/** From the address to a place in the source: a file, an instance of its module, and some lines. */
import type { SignalInfo } from '../../../build/engine/engine.js';
import { choiceParam, textParam } from '../../ui/params.ts';
import type { Param, Values } from '../../ui/params.ts';
import { formatLines } from '../../hardware/sourceLink.ts';
import { flatten } from '../../core/instance.ts';
import type { Instance } from '../../core/instance.ts';
import type { DesignSource } from './load.ts';

/** The line at which a selection began, and the one that it has reached. */
export type Span = readonly [from: number, to: number];

const lineParam: Param<Span | null> = {
  fallback: null,
  format: (span) => (span ? formatLines(span) : ''),
  parse(text) {
    const [, from, to = from] = /^([1-9]\d{0,5})(?:-([1-9]\d{0,5}))?$/.exec(text) ?? [];
    return from ? [Number(from), Number(to)] : undefined;
  },
};

export const SOURCE_PARAMS = {
  panel: choiceParam('code', ['code', 'download']),
  file: textParam(),
  line: lineParam,
  instance: textParam(),
  /** A signal's name, which determines the file, the line and the instance. */
  signal: textParam(),
};

export type SourceParams = Values<typeof SOURCE_PARAMS>;

export interface Place {
  file: string;
  /** A package has none. */
  instance: Instance | undefined;
  lines: Span | null;
  signal: SignalInfo | undefined;
}

export function splitLines(text: string): string[] {
  return text.replace(/\n$/, '').split('\n');
}

/** The innermost instance whose path starts the signal's name. */
export function ownerOf(top: Instance, signal: string): Instance {
  const child = top.children.find(({ path }) => signal.startsWith(`${path}.`));
  return child ? ownerOf(child, signal) : top;
}

/** `damaged` names the parameters that do not match anything in the source. */
export function findPlace(
  { top, texts }: DesignSource,
  params: SourceParams,
  signals: ReadonlyMap<string, SignalInfo> | undefined,
): { place: Place; damaged: string[] } {
  const signal = signals?.get(params.signal);
  if (signal) {
    const instance = ownerOf(top, signal.name);
    const line = signal.source?.line ?? instance.line;
    return { place: { file: instance.file, instance, lines: [line, line], signal }, damaged: [] };
  }

  const instances = flatten(top);
  const named = instances.find(({ path }) => path === params.instance);
  const file = texts.has(params.file) ? params.file : (named ?? top).file;
  const instance = named?.file === file ? named : instances.find((other) => other.file === file);
  const wrongFile = params.file !== '' && params.file !== file;
  const lastLine = splitLines(texts.get(file) ?? '').length;
  const lines =
    params.line && !wrongFile && Math.max(...params.line) <= lastLine ? params.line : null;
  const faults = {
    signal: signals && params.signal,
    file: wrongFile,
    line: params.line !== lines,
    // An instance's logic may be written in a package, which has no instances.
    instance: params.instance && (!named || named !== (instance ?? named)),
  };
  return {
    place: { file, instance, lines, signal: undefined },
    damaged: Object.entries(faults).flatMap(([name, faulty]) => (faulty ? [name] : [])),
  };
}
