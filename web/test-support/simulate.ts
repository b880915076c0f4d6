import { onTestFinished } from 'vitest';
import { toHex } from '../core/text/hex.ts';
import { nodeEngine } from '../core/simulation/node.ts';
import { Simulation } from '../core/simulation/simulation.ts';

export const engine = nodeEngine();

/** Opens a simulation that is closed when the test ends. */
export async function open(design, actions) {
  const simulation = await Simulation.open(engine, design, actions);
  onTestFinished(() => simulation.close());
  return simulation;
}

export async function finished(design, actions) {
  const simulation = await open(design, actions);
  await simulation.runAhead();
  return simulation;
}

export async function ciphertextOf(design, actions) {
  return toHex((await (await finished(design, actions)).output()).ciphertext);
}
