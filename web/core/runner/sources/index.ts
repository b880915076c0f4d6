/** The list of sources. A worker loads only the code of those that it opens. */
import type { TraceSource } from '../source.ts';

function onDemand<Code>(load: () => Promise<Code>): () => Promise<Code> {
  return () =>
    load().catch((cause: unknown) => {
      throw new Error('A worker’s code could not be loaded. Check the connection.', { cause });
    });
}

/**
 * `isReadByLeader` suits a source that waits for its traces. One that computes them would keep the
 * leader from handing out segments.
 */
export const SOURCES = {
  capture: { load: onDemand(() => import('./capture.ts')), isReadByLeader: true },
  recording: { load: onDemand(() => import('./recording.ts')), isReadByLeader: false },
};

export type SourceKind = keyof typeof SOURCES;
type Open<Kind extends SourceKind> = Awaited<ReturnType<(typeof SOURCES)[Kind]['load']>>['open'];

/** A source's name in the list, with the data from which it is opened. */
export type SourceSpec = {
  [Kind in SourceKind]: { kind: Kind } & Parameters<Open<Kind>>[0];
}[SourceKind];

export type DetailsOf<Spec extends SourceSpec> =
  Awaited<ReturnType<Open<Spec['kind']>>> extends TraceSource<infer Details> ? Details : never;

export async function openSource(spec: SourceSpec): Promise<TraceSource> {
  const { open } = await SOURCES[spec.kind].load();
  return (open as (spec: SourceSpec) => TraceSource | Promise<TraceSource>)(spec);
}
