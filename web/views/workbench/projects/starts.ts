/** The files that a new project begins with. */
import { RTL_FOLDER } from '../../../../hdl/catalogue/design.ts';
import { findDesign, requireDesign } from '../../../core/catalogue.ts';
import { forkProject } from '../../../core/workbench/fork.ts';
import { BENCH_FILE, withFile } from '../../../core/workbench/project.ts';
import type { ProjectFiles, Start } from '../../../core/workbench/project.ts';
import { rtlText } from '../../../hardware/rtlText.ts';
import { EXERCISES } from '../exercises.ts';

export const TEMPLATE = 'quarter-round';

const FOLDER = '../../../../hdl/workbench/';
const TEXTS = import.meta.glob<string>('../../../../hdl/workbench/*/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function inFolder(name: string): ProjectFiles {
  const prefix = `${FOLDER}${name}/`;
  const own = Object.entries(TEXTS).filter(([path]) => path.startsWith(prefix));
  return {
    bench: BENCH_FILE,
    files: Object.fromEntries(own.map(([path, text]) => [path.slice(prefix.length), text])),
  };
}

function copyOf(id: string): Promise<ProjectFiles> {
  return forkProject(requireDesign(id), (file) => rtlText(RTL_FOLDER + file));
}

async function withWrongRotation(file: string): Promise<ProjectFiles> {
  const copy = await copyOf('comb-4qr');
  return withFile(
    copy,
    file,
    copy.files[file]?.replace('[19:0], b0_mixed[31:20]', '[20:0], b0_mixed[31:21]') ?? '',
  );
}

export async function startOf({
  kind,
  name,
}: Start): Promise<{ title: string; files: ProjectFiles }> {
  const exercise = EXERCISES.find((one) => kind === 'exercise' && one.name === name);
  if (exercise)
    return {
      title: exercise.title,
      files: name === 'rotation' ? await withWrongRotation(exercise.file) : inFolder(name),
    };
  if (kind === 'template' && name === TEMPLATE)
    return { title: 'A quarter round', files: inFolder(name) };
  if (kind === 'design' && findDesign(name))
    return { title: `A copy of ${name}`, files: await copyOf(name) };
  throw new Error(`There is no ${kind} “${name.slice(0, 40)}”.`);
}
