/** From a bench file to the texts that Yosys is given, under names that are safe in its commands. */
import { RTL_FOLDER } from '../../../hdl/catalogue/design.ts';
import type { Files, Sources } from '../elaboration/yosys.ts';
import type { BenchFile } from './bench.ts';
import { PlainNames, resolvePath } from '../elaboration/paths.ts';
import { ProjectError } from './problem.ts';
import { mentionedFiles, withoutComputedAttributes } from '../elaboration/verilogText.ts';
import { baseName, folderOf } from '../trace-files/paths.ts';
import { MOST_BYTES, MOST_FILES, SIZE_LIMIT } from './limits.ts';

/** Undefined if there is no such file. */
export type ReadFile = (path: string) => string | undefined;

export interface Gathered {
  sources: Sources;
  /** The project's path for each name under `RTL_FOLDER`. */
  paths: Record<string, string>;
}

/** Arrays then keep their names, and become flip-flops in one pass. A copy of ours is read as the build reads it. */
export const ARRAYS_AS_REGISTERS = '--no-implicit-memories';

const DEFINES_FILE = 'bench_defines.svh';

/** As other tools do, it lets a macro of one file serve the next, and passes over what only a simulator runs. */
export const LENIENT = [
  '--single-unit',
  '--allow-use-before-declare',
  '--allow-hierarchical-const',
  '--allow-merging-ansi-ports',
  '--allow-genblk-reference',
  '--allow-macro-trailing-space',
  '--relax-enum-conversions',
  '--infer-input-ports-as-vars',
  '--timescale 1ns/1ps',
  '--ignore-timing',
  '--ignore-assertions',
  '--unroll-limit 100000',
];

export function gatherSources(file: BenchFile, read: ReadFile): Gathered {
  const { bench } = file;
  const home = folderOf(file.path);
  const listed = [...new Set(bench.sources.map((path) => resolvePath(home, path)))];
  const folders = [
    ...bench.includes.map((path) => `${resolvePath(home, path)}/`),
    home,
    ...listed.map(folderOf),
  ];
  const names = new PlainNames();
  const texts = new Map<string, string>();
  let bytes = 0;

  function add(path: string, text: string): void {
    const name = names.of(path);
    if (texts.has(name)) return;
    texts.set(name, text);
    if ((bytes += text.length) > MOST_BYTES || texts.size > MOST_FILES)
      throw new ProjectError({ message: SIZE_LIMIT });
    if (text.includes('\0')) {
      const message = 'This is not text, or is UTF-16 without a byte-order mark. Save it as UTF-8.';
      throw new ProjectError({ file: path, message });
    }
    let rewritten = text;
    // One that is not found may be in a branch that is never compiled. If not, Yosys reports it.
    for (const { name: mentioned, offset } of mentionedFiles(text).toReversed()) {
      const candidates = [folderOf(path), ...folders].map((folder) =>
        resolvePath(folder.replace(/^\/$/, ''), mentioned),
      );
      const found = candidates.find((candidate) => read(candidate) !== undefined);
      if (found === undefined) continue;
      add(found, read(found) ?? '');
      const relative = '../'.repeat(name.split('/').length - 1) + names.of(found);
      const isBeside =
        resolvePath(folderOf(name), mentioned) === names.of(found) && !mentioned.includes('\\');
      // An include is looked for beside its file, and a memory's contents in the working folder.
      const isInclude = /`include\s*"$/.test(text.slice(Math.max(0, offset - 80), offset));
      const usable = isInclude ? (isBeside ? mentioned : relative) : RTL_FOLDER + names.of(found);
      rewritten = rewritten.slice(0, offset) + usable + rewritten.slice(offset + mentioned.length);
    }
    texts.set(name, withoutComputedAttributes(rewritten));
  }

  for (const path of listed) {
    const text = read(path);
    const place = [
      'sources',
      bench.sources.findIndex((given) => resolvePath(home, given) === path),
    ];
    if (/\.vhdl?$/i.test(path))
      throw file.error(
        place,
        `has ${baseName(path)}, which is VHDL. Only Verilog and SystemVerilog are read`,
      );
    if (text === undefined) throw file.error(place, `has ${path}, but there is no such file`);
    add(path, text);
  }
  const defines = Object.entries(bench.defines).map(
    ([name, value]) => `\`define ${name} ${value}\n`,
  );
  const compiled = listed.map((path) => names.of(path));
  if (defines.length > 0) {
    compiled.unshift(names.of(DEFINES_FILE));
    texts.set(names.of(DEFINES_FILE), defines.join(''));
  }
  const filesOf = (chosen: string[]): Files =>
    Object.fromEntries(chosen.map((name) => [RTL_FOLDER + name, texts.get(name) ?? '']));
  const headers = [...texts.keys()].filter((name) => !compiled.includes(name));
  const arrays = bench.design === undefined ? [ARRAYS_AS_REGISTERS] : [];
  return {
    paths: names.paths,
    sources: {
      top: bench.top,
      parameters: bench.parameters,
      files: filesOf(compiled),
      headers: filesOf(headers),
      options: [...LENIENT, ...arrays],
    },
  };
}

/** The project's path for one that Yosys or the netlist gives. */
export function projectPath({ paths }: Pick<Gathered, 'paths'>, file: string): string {
  const name = resolvePath('', file).replace(RTL_FOLDER, '');
  return Object.hasOwn(paths, name) ? (paths[name] ?? name) : name;
}
