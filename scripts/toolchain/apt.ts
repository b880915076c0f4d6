/** Debian's packages, as a last resort. */
import { run, which } from '../support/process.ts';
import { step } from '../support/steps.ts';

export async function installWithApt(name: string): Promise<void> {
  if (!which('apt-get') || process.getuid?.() !== 0) throw new Error('it needs apt-get, and root');
  const options = { env: { DEBIAN_FRONTEND: 'noninteractive' }, limitMinutes: 15 };
  await step(`Installing ${name} with apt-get`, async () => {
    await run('apt-get', ['update', '-qq'], options);
    await run('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', name], options);
  });
}
