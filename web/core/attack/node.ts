/** The attack under Node: the same WebAssembly as the site, read from disk. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../package/node.ts';
import { nodeRecorder } from '../power/node.ts';
import type { Recorder } from '../power/recorder.ts';
import type { Conditions, Device } from './conditions.ts';
import { TRIAL } from './introduction/digit.ts';
import { runFirstAttack } from './introduction/run.ts';
import type { FirstAttack } from './introduction/run.ts';
import { runAttack, setupOf, startAttack } from './run.ts';
import type { Score } from './score.ts';
import type { Trial } from './trials.ts';

let module: WebAssembly.Module | undefined;

function recorderOf(trial: Trial, device: Device): Promise<Recorder> {
  module ??= new WebAssembly.Module(
    readFileSync(join(PACKAGE_ROOT, 'build/attack/attack_bg.wasm')),
  );
  startAttack(module);
  return nodeRecorder(setupOf(trial, device));
}

export async function attackHere(trial: Trial, conditions: Conditions): Promise<Score[]> {
  return [...runAttack(await recorderOf(trial, conditions), trial, conditions)];
}

export async function firstAttackHere(
  device: Device,
  counts: readonly number[],
): Promise<FirstAttack> {
  return runFirstAttack(await recorderOf(TRIAL, device), device.key, counts);
}
