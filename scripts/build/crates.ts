/** Which of the workspace's crates go into a WebAssembly module, as Cargo itself resolves them. */
import { readFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { filesUnder, inProject, ROOT } from '../support/paths.ts';
import { run } from '../support/process.ts';
import { whenStale, writeFile } from '../support/steps.ts';
import { tool } from '../toolchain/tools.ts';

interface CargoPackage {
  manifest_path: string;
  /** `kind` is `dev` for one that only tests use, and `path` is there for one of the workspace. */
  dependencies: { kind: string | null; path?: string }[];
}

/** For each crate's folder, the folders of the crates that it is compiled with directly. */
export type CrateGraph = Record<string, string[]>;

const GRAPH_FILE = 'build/crates.json';

async function askCargo(): Promise<CrateGraph> {
  const args = ['metadata', '--quiet', '--format-version=1', '--no-deps', '--locked'];
  const output = await run(await tool('cargo'), args, { cwd: inProject('wasm') });
  const { packages } = JSON.parse(output) as { packages: CargoPackage[] };
  return Object.fromEntries(
    packages.map(({ manifest_path, dependencies }) => [
      relative(ROOT, dirname(manifest_path)),
      dependencies.flatMap(({ kind, path }) =>
        path && kind !== 'dev' ? [relative(ROOT, path)] : [],
      ),
    ]),
  );
}

/** The answer is kept until a manifest changes, so that a warm start does not run Cargo. */
export async function crateGraph(): Promise<CrateGraph> {
  const manifests = filesUnder('wasm', /\/(target|src|tests)$/).filter((file) =>
    file.endsWith('/Cargo.toml'),
  );
  await whenStale({ name: 'crates', inputs: manifests, outputs: [GRAPH_FILE] }, async () =>
    writeFile(GRAPH_FILE, JSON.stringify(await askCargo())),
  );
  return JSON.parse(readFileSync(inProject(GRAPH_FILE), 'utf8')) as CrateGraph;
}

/** The crate's own folder, and those of all that it depends on at any depth. */
export function foldersOf(crate: string, graph: CrateGraph): string[] {
  const direct = graph[crate];
  if (!direct) throw new Error(`${crate} is not a crate of the workspace.`);
  return [...new Set([crate, ...direct.flatMap((other) => foldersOf(other, graph))])];
}
