/** The first release, which some benchmarks measure in the same run as today's code. */
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { inCache } from '../support/paths.ts';
import { run } from '../support/process.ts';
import { fillOnce, step } from '../support/steps.ts';

export const RELEASE = '31abd22';

/** Writes a commit's files to a folder, as a fresh clone has them. */
export async function checkOut(commit: string, folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const archive = join(folder, '.archive.tar');
  await run('git', ['archive', `--output=${archive}`, commit]);
  await run('tar', ['--extract', `--file=${archive}`], { cwd: folder });
}

/** The folder of a built checkout, which is kept in the cache. */
export function builtRelease(): Promise<string> {
  const folder = inCache(`release-${RELEASE}`);
  return fillOnce(folder, () =>
    step(`Building commit ${RELEASE} to compare with`, async () => {
      await checkOut(RELEASE, folder);
      await run('npm', ['run', 'build'], { cwd: folder });
    }),
  );
}
