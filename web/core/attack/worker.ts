/** The worker that carries out one attack in a browser. */
import { expose } from 'comlink';
import { loadNetlist } from '../simulation/loadNetlist.ts';
import { Recorder, startOscilloscope } from '../power/recorder.ts';
import type { Conditions, Device } from './conditions.ts';
import { TRIAL } from './introduction/digit.ts';
import { runFirstAttack } from './introduction/run.ts';
import type { FirstAttack } from './introduction/run.ts';
import { runAttack, setupOf, startAttack } from './run.ts';
import type { Score } from './score.ts';
import type { Trial } from './trials.ts';

export type Modules = Record<'oscilloscope' | 'attack', WebAssembly.Module>;

let scores: Generator<Score, undefined> | undefined;

async function recorderOf(modules: Modules, trial: Trial, device: Device): Promise<Recorder> {
  startOscilloscope(modules.oscilloscope);
  startAttack(modules.attack);
  return new Recorder(await loadNetlist(trial.design), setupOf(trial, device));
}

const service = {
  async open(modules: Modules, trial: Trial, conditions: Conditions): Promise<void> {
    scores = runAttack(await recorderOf(modules, trial, conditions), trial, conditions);
  },
  async first(modules: Modules, device: Device, counts: readonly number[]): Promise<FirstAttack> {
    return runFirstAttack(await recorderOf(modules, TRIAL, device), device.key, counts);
  },
  /** The next score, until the budget is spent. */
  next: (): Score | undefined => scores?.next().value,
};

export type AttackService = typeof service;

expose(service);
