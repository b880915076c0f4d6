/** Elaboration of the project's own files, with the Yosys that set-up installs. */
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { RTL_FOLDER } from '../../hdl/catalogue/design.ts';
import type { DesignSpec } from '../../hdl/catalogue/design.ts';
import { elaborate as elaborateTexts } from '../../web/core/elaboration/elaborate.ts';
import type { Files, RunYosys } from '../../web/core/elaboration/yosys.ts';
import type { Netlist } from '../../web/core/elaboration/yosysNetlist.ts';
import { inProject } from '../support/paths.ts';
import { run } from '../support/process.ts';
import { writeFile } from '../support/steps.ts';
import { tool } from '../toolchain/tools.ts';

/** What a tool needs to elaborate a module. Files are relative to the project. */
export interface Sources {
  top: string;
  parameters: Record<string, number>;
  files: string[];
}

export function sourcesOf({ top, parameters, files }: DesignSpec): Sources {
  return { top, parameters, files: files.map((file) => RTL_FOLDER + file) };
}

export function readTexts(files: string[], folder = ''): Files {
  return Object.fromEntries(
    files.map((file) => [file, readFileSync(inProject(folder, file), 'utf8')]),
  );
}

export const installedYosys: RunYosys = async (script, files, output) => {
  mkdirSync(inProject('build/scratch'), { recursive: true });
  const folder = mkdtempSync(inProject('build/scratch/yosys-'));
  try {
    for (const [path, text] of Object.entries(files)) writeFile(join(folder, path), text);
    const args = [output ? '-Q' : '-q', '-p', script];
    const printed = await run(await tool('yosys'), args, { cwd: folder });
    return output ? readFileSync(join(folder, output), 'utf8') : printed;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
};

export function elaborate(sources: Sources, passes?: string[]): Promise<Netlist> {
  return elaborateTexts({ ...sources, files: readTexts(sources.files) }, installedYosys, passes);
}
