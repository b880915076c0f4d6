/** Finds the Zarr stores among files. Each becomes one source. */
import { TraceError } from '../../bytes.ts';
import { baseName, folderOf } from '../../paths.ts';
import type { Source } from '../../source.ts';
import { notLoaded } from '../onDemand.ts';

const NODE = /^(zarr\.json|\.zarray|\.zgroup)$/;
const METADATA = /^(zarr\.json|\.z(array|group|attrs|metadata))$/;
const CHUNK = /^(c|(c[./])?\d+([./]\d+)*)$/;

/** Each folder above a path, with its closing slash, from the top down. */
function foldersAbove(path: string): string[] {
  return ['', ...Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1))];
}

function storeOf(root: string, members: Source[]): Source {
  const path = root.slice(0, -1) || '.';
  // A store that is written straight into a ZIP appends a file each time it changes.
  const files = new Map(members.map((member) => [member.path.slice(root.length), member]));
  return {
    path,
    size: [...files.values()].reduce((sum, { size }) => sum + size, 0),
    origins: [...new Set(members.flatMap(({ origins }) => origins))],
    bytes: () => Promise.reject(new TraceError(`${path} is a Zarr store, not a single file.`)),
    async open(openOptions) {
      const { openZarr } = await import('./open.ts').catch((cause: unknown) => {
        throw notLoaded(path, 'Zarr', cause);
      });
      return openZarr(path, files, { ...openOptions, file: undefined });
    },
  };
}

/** `rest` is whatever is neither a store's metadata nor one of its chunks. */
export function splitStores(sources: Source[]): { stores: Source[]; rest: Source[] } {
  const nodes = new Set(
    sources.filter(({ path }) => NODE.test(baseName(path))).map(({ path }) => folderOf(path)),
  );
  if (nodes.size === 0) return { stores: [], rest: sources };
  const stores = new Map<string, Source[]>();
  const rest: Source[] = [];
  for (const source of sources) {
    const above = foldersAbove(source.path).filter((folder) => nodes.has(folder));
    const [root] = above;
    const key = source.path.slice(above.at(-1)?.length);
    if (root === undefined || !(METADATA.test(key) || CHUNK.test(key))) {
      rest.push(source);
      continue;
    }
    const members = stores.get(root) ?? [];
    stores.set(root, members);
    members.push(source);
  }
  return { stores: Array.from(stores, ([root, members]) => storeOf(root, members)), rest };
}
