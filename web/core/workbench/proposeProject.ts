/** A project from files that a user dropped. If none is a bench file, one is proposed from their text. */
import { greatest } from 'd3-array';
import type { Files } from '../elaboration/yosys.ts';
import { listed } from '../text/listed.ts';
import { withBenchChanges } from './bench.ts';
import { resolvePath } from '../elaboration/paths.ts';
import { ProjectError } from './problem.ts';
import { BENCH_FILE } from './project.ts';
import type { ProjectFiles } from './project.ts';
import { declaredModules, mentionedFiles, withoutComments } from '../elaboration/verilogText.ts';
import type { DeclaredModule } from '../elaboration/verilogText.ts';
import { baseName, folderOf } from '../trace-files/paths.ts';

export const SOURCE_FILE = /\.s?v$/i;

export interface FoundModule extends DeclaredModule {
  file: string;
}

/** Those that have ports, which a test bench lacks. */
export function modulesIn(files: Files): FoundModule[] {
  return Object.entries(files)
    .filter(([file]) => SOURCE_FILE.test(file))
    .flatMap(([file, text]) => declaredModules(text).map((module) => ({ ...module, file })))
    .filter(({ words }) => words.has('output'));
}

function sharedLength(one: string, other: string): number {
  return one.split('').findIndex((letter, place) => letter !== other[place]) >>> 0;
}

/** The module and all that it instantiates. Of two with one name, the one nearer the top's file is taken. */
function treeOf(top: FoundModule, modules: FoundModule[]): FoundModule[] {
  const tree = new Map([[top.name, top]]);
  const nearestFirst = modules.toSorted(
    (a, b) => sharedLength(b.file, top.file) - sharedLength(a.file, top.file),
  );
  for (const { words } of tree.values())
    for (const module of nearestFirst)
      if (words.has(module.name) && !tree.has(module.name)) tree.set(module.name, module);
  return [...tree.values()];
}

/** The largest whose ports look like a core's. A wrapper with an address cannot be driven by held inputs. */
function likeliestTop(modules: FoundModule[]): FoundModule | undefined {
  return greatest(modules, (module) => {
    const { header } = module;
    const looksLikeCore = /clk|clock/i.test(header) && !/addr/i.test(header);
    const hasDone = /done|valid|ready/i.test(header);
    return (
      treeOf(module, modules).length +
      (looksLikeCore ? 1000 : 0) +
      (looksLikeCore && hasDone ? 0.5 : 0)
    );
  });
}

/** The bench file's `top`, `sources` and `includes` for one of the modules, relative to `home`. */
export function sourcesFor(
  files: Files,
  home: string,
  topName: string,
): Record<string, string | string[]> {
  const modules = modulesIn(files);
  const top = modules.find(({ name }) => name === topName);
  if (!top) throw new ProjectError({ message: `No file has a module ${topName} with an output.` });
  const isShared = ([file, text]: [string, string]): boolean =>
    SOURCE_FILE.test(file) &&
    !/\bmodule\b/.test(withoutComments(text)) &&
    /`define|\b(package|interface)\b/.test(text);
  // Macros and packages come first.
  const sources = new Set([
    ...Object.entries(files)
      .filter(isShared)
      .map(([file]) => file),
    ...treeOf(top, modules)
      .map(({ file }) => file)
      .reverse(),
  ]);

  const [included, includes] = [new Set<string>(), new Set<string>()];
  const read = new Set(sources);
  for (const file of read) {
    for (const { name } of mentionedFiles(files[file] ?? '')) {
      const [beside, ending] = [resolvePath(folderOf(file), name), `/${resolvePath('', name)}`];
      const candidates = Object.keys(files).filter(
        (path) => path === beside || `/${path}`.endsWith(ending),
      );
      const found = greatest(candidates, (path) =>
        path === beside ? Infinity : sharedLength(path, file),
      );
      if (found === undefined) continue;
      if (found !== beside) includes.add(found.slice(0, found.length - ending.length + 1) || '.');
      included.add(found);
      read.add(found);
    }
  }
  const fromHome = (path: string): string =>
    path.startsWith(home)
      ? path.slice(home.length) || '.'
      : '../'.repeat(home.split('/').length - 1) + path;
  return {
    top: topName,
    sources: [...sources].filter((file) => file === top.file || !included.has(file)).map(fromHome),
    includes: [...includes].map(fromHome),
  };
}

function isBench([path, text]: [string, string]): boolean {
  return (
    baseName(path) === BENCH_FILE ||
    (/\.ya?ml$/i.test(path) && /^top\s*:/m.test(text) && /^sources\s*:/m.test(text))
  );
}

/** `allPaths` include those that were not read. */
export function proposeProject(files: Files, allPaths = Object.keys(files)): ProjectFiles {
  const benches = Object.entries(files)
    .filter(isBench)
    .map(([path]) => path);
  const [bench] = benches;
  if (benches.length > 1)
    throw new ProjectError({
      message: `There are several bench files: ${listed(benches.slice(0, 5))}. Drop one, with its sources.`,
    });
  if (bench !== undefined) return { bench, files };

  const top = likeliestTop(modulesIn(files));
  if (!top) {
    const hasVhdl = allPaths.some((path) => /\.vhdl?$/i.test(path));
    const message = hasVhdl
      ? 'These files are VHDL, and only Verilog and SystemVerilog are read. GHDL can convert them, with “ghdl --synth --out=verilog”.'
      : 'None of these is a .v or .sv file with a module that has an output.';
    throw new ProjectError({ message });
  }
  return {
    bench: BENCH_FILE,
    files: { ...files, [BENCH_FILE]: withBenchChanges('', sourcesFor(files, '', top.name)) },
  };
}
