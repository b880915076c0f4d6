/** The worker that hosts Yosys, and an engine of its own to import and check what Yosys gives. */
import { Exit, runYosys } from '@yowasp/yosys';
import type { Tree } from '@yowasp/yosys';
import { expose } from 'comlink';
import { initSync } from '../../../../build/engine/engine.js';
import type { Files, RunYosys } from '../../elaboration/yosys.ts';
import { loadReferences } from '../../simulation/loadReferences.ts';
import { synthesise } from '../area.ts';
import type { Area } from '../area.ts';
import { BenchFile } from '../bench.ts';
import type { Check } from '../check.ts';
import { compileProject } from '../compile.ts';
import type { CompiledProject } from '../compile.ts';
import type { Port } from '../ports.ts';
import { ProjectError } from '../problem.ts';
import type { Problem } from '../problem.ts';
import { fileText } from '../project.ts';
import type { ProjectFiles } from '../project.ts';
import type { Naming } from '../specs.ts';

/** What the worker tells the page as it goes. The page may throw, to stop work that it no longer wants. */
export type Step = { yosysIsRunning: boolean } | { ports: Port[] } | { check: Check };
export type Outcome = { compiled: CompiledProject } | { problems: Problem[] };

function treeOf(files: Files): Tree {
  const newFolder = (): Tree => Object.create(null) as Tree;
  const root = newFolder();
  for (const [path, text] of Object.entries(files)) {
    const folders = path.split('/');
    const name = folders.pop() ?? '';
    folders.reduce((folder, inner) => (folder[inner] ??= newFolder()) as Tree, root)[name] = text;
  }
  return root;
}

const yosys: RunYosys = async (script, files, output) => {
  const decoder = new TextDecoder();
  let printed = '';
  const print = (bytes: Uint8Array | null): void => {
    if (bytes) printed += decoder.decode(bytes, { stream: true });
  };
  try {
    const options = { stdout: print, stderr: print, decodeASCII: false };
    const written = await runYosys([output ? '-Q' : '-q', '-p', script], treeOf(files), options);
    return output ? new TextDecoder().decode(written?.[output] as Uint8Array) : printed;
  } catch (cause) {
    // This build overflows its stack on some internal errors. Each run has a new instance, so the next is not affected.
    if (cause instanceof RangeError)
      throw new Error('ERROR: Yosys crashed on this design', { cause });
    throw cause instanceof Exit ? new Error(printed, { cause }) : cause;
  }
};

const service = {
  /** `parts` are Yosys's files under gzip, by name. */
  async start(engine: WebAssembly.Module, parts: Record<string, Blob>): Promise<void> {
    initSync({ module: engine });
    await loadReferences();
    const fetchYosysPart = (name: string): Promise<Response> => {
      const bytes = parts[name]?.stream().pipeThrough(new DecompressionStream('gzip'));
      return Promise.resolve(
        new Response(bytes, { headers: { 'content-type': 'application/wasm' } }),
      );
    };
    // scripts/build/yosys.ts makes the package call this.
    Object.assign(globalThis, { fetchYosysPart });
    await runYosys(undefined, undefined, { fetchProgress: () => undefined });
  },

  async compile(
    { bench, files }: ProjectFiles,
    naming: Naming,
    tell: (step: Step) => unknown,
  ): Promise<Outcome> {
    const watched: RunYosys = async (...args) => {
      await tell({ yosysIsRunning: true });
      return yosys(...args).finally(() => tell({ yosysIsRunning: false }));
    };
    try {
      const file = new BenchFile(bench, fileText(files, bench) ?? '');
      const steps = {
        onPorts: (ports: Port[]) => tell({ ports }),
        onCheck: (check: Check) => tell({ check }),
      };
      return {
        compiled: await compileProject(file, (path) => fileText(files, path), watched, {
          ...naming,
          ...steps,
        }),
      };
    } catch (error) {
      if (error instanceof ProjectError) return { problems: error.problems };
      throw error;
    }
  },

  synthesise(design: CompiledProject['design']): Promise<Area> {
    return synthesise(design, yosys);
  },
};

export type YosysService = typeof service;

expose(service);
