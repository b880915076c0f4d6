/** The attack under Node: the same WebAssembly as the site, read from disk. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../simulation/node.ts';
import { nodeRecorder } from '../power/node.ts';
import type { Conditions } from './conditions.ts';
import { runAttack, setupOf, startAttack } from './run.ts';
import type { Score } from './score.ts';
import type { Trial } from './trials.ts';

let module: WebAssembly.Module | undefined;

export async function attackHere(trial: Trial, conditions: Conditions): Promise<Score[]> {
  module ??= new WebAssembly.Module(
    readFileSync(join(PACKAGE_ROOT, 'build/attack/attack_bg.wasm')),
  );
  startAttack(module);
  return [...runAttack(await nodeRecorder(setupOf(trial, conditions)), trial, conditions)];
}
