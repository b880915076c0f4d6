import { expect, test } from 'vitest';
import { inProject } from '../support/paths.ts';
import { run } from '../support/process.ts';
import { tool } from '../toolchain/tools.ts';
import { MODULES } from './engine.ts';

async function cratesWithFeatures(choice) {
  const options = ['--target=wasm32-unknown-unknown', '-enormal,build', '--prefix=none'];
  const args = ['tree', '--quiet', '--locked', choice, ...options, '--format={p} {f}'];
  const tree = await run(await tool('cargo'), args, { cwd: inProject('wasm') });
  return tree.replaceAll(' (*)', '').trim().split(/\s*\n/);
}

test('each module asks for the same features as all together, so no crate is compiled twice', async () => {
  const together = await cratesWithFeatures('--workspace');
  for (const name of MODULES) {
    const own = await cratesWithFeatures(`--package=chacha-${name}-bindings`);
    expect(own.length).toBeGreaterThan(5);
    expect(
      own.filter((crate) => !together.includes(crate)),
      name,
    ).toEqual([]);
  }
});
