import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { RTL_FOLDER } from '../../hdl/catalogue/design.ts';
import { requireDesign } from '../../web/core/catalogue.ts';
import { counted } from '../../web/core/text/numbers.ts';
import { printJson, printTable, systemError } from '../output.ts';
import { writeWhole } from '../writeWhole.ts';

interface ForkOptions {
  design: string;
  out: string;
  json?: true;
}

async function fork({ design: id, out, json }: ForkOptions): Promise<void> {
  const design = requireDesign(id);
  if (out === '') throw new Error('The folder for the copy has no name.');
  if (existsSync(out) && (!statSync(out).isDirectory() || readdirSync(out).length > 0))
    throw new Error(
      `${out} is not an empty folder, and a copy would replace the edits in it. Choose a new one.`,
    );
  // Other commands need not load every source file's text.
  const { projectText } = await import('../../web/core/bundle/projectText.ts');
  const { forkProject } = await import('../../web/core/workbench/fork.ts');
  const project = await forkProject(design, (file) => projectText(RTL_FOLDER + file));
  const files = Object.entries({ ...project.files, LICENSE: projectText('LICENSE') }).map(
    ([path, text]) => ({ path: join(out, path), pieces: [new TextEncoder().encode(text)] }),
  );
  try {
    for (const { path } of files) mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw systemError(`make the folder ${out}`, error);
  }
  await writeWhole(files, { inputs: [] });

  const bench = join(out, project.bench);
  if (json)
    printJson({ design: design.id, folder: out, bench, files: files.map(({ path }) => path) });
  else
    printTable([
      ['Wrote', `${counted(files.length, 'file')} of ${design.id} in ${out}`],
      ['Next', `Edit them, and give ${bench} to the --bench option of sim, traces or bundle.`],
    ]);
}

export function forkCommand(): Command {
  return new Command('fork')
    .description('copy a design’s SystemVerilog into a folder, with a bench file, to edit')
    .requiredOption('--design <ID>', 'one of those that `designs` lists')
    .requiredOption('--out <FOLDER>', 'a new or empty folder')
    .option('--json', 'print JSON')
    .action(fork);
}
