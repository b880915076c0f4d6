/** SystemVerilog to a Yosys JSON netlist. */
import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import type { DesignSpec } from '../../hdl/catalogue/design.ts';
import { inProject } from '../support/paths.ts';
import { run } from '../support/process.ts';
import { tool } from '../toolchain/tools.ts';
import { addDeclarationLines } from '../../web/core/elaboration/declarations.ts';
import type { YosysJson } from '../../web/core/elaboration/declarations.ts';

/** What a tool needs to elaborate a module. Files are relative to the project. */
export interface Sources {
  top: string;
  parameters: Record<string, number>;
  files: string[];
}

export function sourcesOf({ top, parameters, files }: DesignSpec): Sources {
  return { top, parameters, files: files.map((file) => `hdl/rtl/${file}`) };
}

export function parameterFlags({ parameters }: Sources): string[] {
  return Object.entries(parameters).map(([name, value]) => `-G${name}=${value}`);
}

/** No optimisation pass runs, so every declared register and every gate of every share survives. */
export async function elaborate(sources: Sources, passes: string[] = []): Promise<YosysJson> {
  // Relative paths: they end up in the netlist, and PyPI's Yosys sees only the working folder.
  const output = `build/scratch/${randomUUID()}.json`;
  mkdirSync(inProject('build/scratch'), { recursive: true });
  const read = [
    'read_slang -j 1 --keep-hierarchy --top',
    sources.top,
    ...parameterFlags(sources),
    ...sources.files,
  ];
  try {
    await run(await tool('yosys'), [
      '-Q',
      '-p',
      [read.join(' '), ...passes, `write_json ${output}`].join('; '),
    ]);
    const netlist = JSON.parse(readFileSync(inProject(output), 'utf8')) as YosysJson;
    addDeclarationLines(netlist);
    return netlist;
  } finally {
    rmSync(inProject(output), { force: true });
  }
}
