/** The worker that carries out one attack in a browser. */
import { expose } from 'comlink';
import { loadNetlist } from '../simulation/loadNetlist.ts';
import { Recorder, startOscilloscope } from '../power/recorder.ts';
import type { Conditions } from './conditions.ts';
import { runAttack, setupOf, startAttack } from './run.ts';
import type { Score } from './score.ts';
import type { Trial } from './trials.ts';

export type Modules = Record<'oscilloscope' | 'attack', WebAssembly.Module>;

let scores: Generator<Score, undefined> | undefined;

const service = {
  async open(modules: Modules, trial: Trial, conditions: Conditions): Promise<void> {
    startOscilloscope(modules.oscilloscope);
    startAttack(modules.attack);
    const recorder = new Recorder(await loadNetlist(trial.design), setupOf(trial, conditions));
    scores = runAttack(recorder, trial, conditions);
  },
  /** The next score, until the budget is spent. */
  next: (): Score | undefined => scores?.next().value,
};

export type AttackService = typeof service;

expose(service);
