/** ChipWhisperer projects: each segment's arrays, opened as one container. */
import { counted, formatNumber } from '../../ui/numbers.ts';
import { readAt, TraceError } from '../bytes.ts';
import type { Container, Dataset } from '../container.ts';
import { WrongKind } from '../faults.ts';
import { quoted } from '../messages.ts';
import { baseName, folderOf } from '../paths.ts';
import type { Opening, Source } from '../source.ts';
import { datasetField } from '../stored.ts';
import { mayBeIndex, parseIndex, placesOfSegment, SEGMENT_FIELDS } from './chipWhispererIndex.ts';
import type { ProjectIndex } from './chipWhispererIndex.ts';

const ARRAYS = ['traces', 'knownkey', ...SEGMENT_FIELDS];

type SegmentIndex = Extract<ProjectIndex, { kind: 'segment' }>;

async function indexOf(source: Source): Promise<ProjectIndex | undefined> {
  if (!mayBeIndex(source.path, source.size)) return undefined;
  const bytes = await source.bytes();
  try {
    return parseIndex(new TextDecoder().decode(await readAt(bytes, 0, bytes.size)));
  } finally {
    await bytes.close();
  }
}

function arrayPath(config: Source, index: SegmentIndex, name: string): string {
  return `${folderOf(config.path)}${index.prefix}${name}.npy`;
}

function segmentOf(config: Source, index: SegmentIndex, files: Map<string, Source>): Source {
  const tracesPath = arrayPath(config, index, 'traces');
  const traces = files.get(tracesPath);
  if (!traces) {
    throw new TraceError(`${config.path} describes ${tracesPath}, which is not among the files.`);
  }
  if (!/^\d+$/.test(index.traceCount ?? '')) {
    throw new TraceError(`${config.path} is damaged: its numTraces is not a number.`);
  }
  const rows = Number(index.traceCount);

  const open = async (opening: Opening): Promise<Container> => {
    const opened: Container[] = [];
    const close = async (): Promise<void> => {
      for (const container of opened) await container.close();
    };
    async function arrayOf(source: Source | undefined): Promise<Dataset | undefined> {
      const container = await source?.open({ ...opening, raw: undefined });
      if (container) opened.push(container);
      return container?.datasets[0];
    }
    try {
      const padded = await arrayOf(traces);
      if (!padded || padded.rows < rows) {
        throw new TraceError(
          `${config.path} declares ${counted(rows, 'trace')}, but ${tracesPath} holds ${formatNumber(padded?.rows ?? 0)}.`,
        );
      }
      const fields = [];
      for (const name of SEGMENT_FIELDS) {
        // A capture without keys or ciphertexts saves them as a pickled list of None.
        const array = await arrayOf(files.get(arrayPath(config, index, name))).catch(
          (error: unknown) => {
            if (!(error instanceof WrongKind)) throw error;
          },
        );
        if (array && array.rows >= rows) fields.push(datasetField({ ...array, name, rows }, false));
      }
      const datasets = [{ ...padded, name: 'traces', rows, rowsAreTraces: true }];
      return { format: 'ChipWhisperer project', datasets, fields, warnings: [], close };
    } catch (error) {
      await close();
      throw error;
    }
  };
  const origins = [...config.origins, ...traces.origins];
  return { ...traces, file: undefined, origins, project: folderOf(config.path), open };
}

function configOf(project: Source, path: string, configs: Source[]): Source {
  const places = placesOfSegment(path).map((place) => folderOf(project.path) + place);
  const config =
    places.flatMap((place) => configs.filter((each) => each.path === place))[0] ??
    configs.find((each) => baseName(each.path) === baseName(path));
  if (config) return config;
  throw new TraceError(
    `${project.path} lists ${quoted(baseName(path))}, which is not among the files. Give the project's data folder with it.`,
  );
}

/** Replaces a project's files by its segments. Those that no .cwp lists are stale, and dropped. */
export async function withProjects(sources: Source[]): Promise<Source[]> {
  const projects = new Map<Source, string[]>();
  const configs = new Map<Source, SegmentIndex>();
  for (const source of sources) {
    const index = await indexOf(source);
    if (index?.kind === 'project') projects.set(source, index.segments);
    else if (index) configs.set(source, index);
  }
  if (projects.size + configs.size === 0) return sources;

  const listed = [...projects].flatMap(([project, paths]) => {
    if (paths.length === 0) throw new TraceError(`${project.path} lists no enabled traces.`);
    return paths.map((path) => configOf(project, path, [...configs.keys()]));
  });
  const files = new Map(sources.map((source) => [source.path, source]));
  const segments = [...new Set(projects.size > 0 ? listed : configs.keys())].flatMap((config) => {
    const index = configs.get(config);
    return index && index.traceCount !== '0' ? segmentOf(config, index, files) : [];
  });
  if (segments.length === 0) {
    throw new TraceError(`${[...configs.keys()][0]?.path} declares 0 traces.`);
  }
  const used = new Set([
    ...[...projects.keys(), ...configs.keys()].map(({ path }) => path),
    ...[...configs].flatMap(([config, index]) =>
      ARRAYS.map((name) => arrayPath(config, index, name)),
    ),
  ]);
  return [...segments, ...sources.filter(({ path }) => !used.has(path))];
}
