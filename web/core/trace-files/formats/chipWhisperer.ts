/** ChipWhisperer projects: each segment's arrays, opened as one container. */
import { counted, formatNumber } from '../../text/numbers.ts';
import { readAt, TraceError } from '../bytes.ts';
import type { Container, Dataset } from '../container.ts';
import { decodeText } from '../decodeText.ts';
import { UnsupportedFile } from '../errors.ts';
import { quoted } from '../messages.ts';
import { baseName, folderOf } from '../paths.ts';
import type { OpenOptions, Source } from '../source.ts';
import { datasetField } from './stored.ts';
import { mayBeIndex, parseIndex, placesOfSegment, SEGMENT_FIELDS } from './chipWhispererIndex.ts';
import type { ProjectIndex } from './chipWhispererIndex.ts';

const ARRAYS = ['traces', 'knownkey', ...SEGMENT_FIELDS];

type SegmentIndex = Extract<ProjectIndex, { kind: 'segment' }>;

async function indexOf(source: Source): Promise<ProjectIndex | undefined> {
  if (!mayBeIndex(source.path, source.size)) return undefined;
  const bytes = await source.bytes();
  try {
    return parseIndex(decodeText(await readAt(bytes, 0, bytes.size)));
  } finally {
    await bytes.close();
  }
}

function arrayPath(config: Source, index: SegmentIndex, name: string): string {
  return `${folderOf(config.path)}${index.prefix}${name}.npy`;
}

/** The project that lists a segment, and any warnings about that entry. */
interface Listing {
  project: string;
  warnings: string[];
}

function segmentOf(
  config: Source,
  index: SegmentIndex,
  files: Map<string, Source>,
  { project, warnings }: Listing,
): Source {
  const tracesPath = arrayPath(config, index, 'traces');
  const traces = files.get(tracesPath);
  if (!traces) {
    throw new TraceError(`${config.path} describes ${tracesPath}, which is not among the files.`);
  }
  if (!/^\d+$/.test(index.traceCount ?? '')) {
    throw new TraceError(`${config.path} is damaged: its numTraces is not a number.`);
  }
  const rows = Number(index.traceCount);

  const open = async (openOptions: OpenOptions): Promise<Container> => {
    const opened: Container[] = [];
    const close = async (): Promise<void> => {
      for (const container of opened) await container.close();
    };
    async function arrayOf(source: Source | undefined): Promise<Dataset | undefined> {
      const container = await source?.open({ ...openOptions, raw: undefined });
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
            if (!(error instanceof UnsupportedFile)) throw error;
          },
        );
        if (array && array.rows >= rows) fields.push(datasetField({ ...array, name, rows }, false));
      }
      const datasets = [
        { ...padded, name: 'traces', rows, rowsAreTraces: true, sampleRate: index.sampleRate },
      ];
      return { format: 'ChipWhisperer project', datasets, fields, warnings, close };
    } catch (error) {
      await close();
      throw error;
    }
  };
  const origins = [...config.origins, ...traces.origins];
  return { ...traces, file: undefined, origins, project, open };
}

function configOf(project: Source, path: string, configs: Source[]): Source {
  const places = placesOfSegment(path).map((place) => folderOf(project.path) + place);
  const alike = configs.filter((each) => baseName(each.path) === baseName(path));
  const config =
    places.flatMap((place) => alike.filter((each) => each.path === place))[0] ??
    (alike.length === 1 ? alike[0] : undefined);
  if (config) return config;
  throw new TraceError(
    `${project.path} lists ${quoted(baseName(path))}, which is not among the files. Give the project's data folder with it.`,
  );
}

/**
 * Lists each segment once, in its project's order. Without a .cwp, a segment's folder is its
 * project.
 */
function listingsOf(projects: Map<Source, string[]>, configs: Source[]): Map<Source, Listing> {
  const listings = new Map<Source, Listing>();
  for (const [project, paths] of projects) {
    if (paths.length === 0) throw new TraceError(`${project.path} lists no enabled traces.`);
    for (const path of paths) {
      const config = configOf(project, path, configs);
      const earlier = listings.get(config);
      if (!earlier) listings.set(config, { project: project.path, warnings: [] });
      else if (earlier.project === project.path) {
        earlier.warnings.push(
          `${project.path} lists the segment ${baseName(config.path)} more than once, so it may have lost another segment. The repeated one is read once.`,
        );
      }
    }
  }
  const folders = new Set([...listings.keys()].map(({ path }) => folderOf(path)));
  for (const config of configs) {
    const folder = folderOf(config.path);
    if (!folders.has(folder)) listings.set(config, { project: folder || './', warnings: [] });
  }
  return listings;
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

  const listings = listingsOf(projects, [...configs.keys()]);
  const files = new Map(sources.map((source) => [source.path, source]));
  const segments = [...listings].flatMap(([config, listing]) => {
    const index = configs.get(config);
    return index && index.traceCount !== '0' ? segmentOf(config, index, files, listing) : [];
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
