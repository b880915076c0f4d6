/** What the bus adds: the authenticated cipher simulated without it, and with ever slower masters. */
import type { Circuit } from '../../build/engine/engine.js';
import { chacha } from '../../hdl/catalogue/ciphers.ts';
import { AEAD, AEAD_CORE } from '../../hdl/catalogue/designs/aead.ts';
import { simulateFigures } from '../../web/core/elaboration/figures.ts';
import { loadWasm, readNetlist } from '../../web/core/simulation/node.ts';
import { requireDesign } from '../../web/core/catalogue.ts';
import { aeadActions, MAX_BUS_LATENCY } from '../../web/core/simulation/aead.ts';
import type { BusCost } from '../../web/core/figures/busCost.ts';
import { BLOCK_BYTES } from '../../web/core/simulation/stimulus.ts';
import { step, whenStale, writeFile } from '../support/steps.ts';
import { elaborate, sourcesOf } from './elaborate.ts';

const FILE = 'build/busCost.json';

/** The third block of a message, since the first has the start's latency in it. */
function throughBus(circuit: Circuit, busLatency: number): number {
  const stimulus = {
    key: new Uint8Array(32),
    nonce: new Uint8Array(12),
    counter: 1,
    message: new Uint8Array(3 * BLOCK_BYTES),
    authentication: { aad: new Uint8Array(), busLatency },
  };
  const run = circuit.start(AEAD.protocol, aeadActions(stimulus));
  run.advance(2 ** 31);
  const cycles = run.byteCycles();
  run.free();
  return ((cycles.at(-1) ?? NaN) - (cycles.at(-1 - BLOCK_BYTES) ?? NaN)) / BLOCK_BYTES;
}

async function simulate(): Promise<BusCost> {
  const { Circuit } = loadWasm();
  const netlist = await elaborate({ ...sourcesOf(AEAD), top: AEAD_CORE.top });
  const core = Circuit.fromYosysJson(JSON.stringify(netlist));
  const peripheral = Circuit.fromBytes(await readNetlist(requireDesign(AEAD.id)));
  try {
    return {
      standalone: simulateFigures(core, { ...AEAD, ...AEAD_CORE, cipher: chacha() }).cyclesPerByte,
      byLatency: Array.from({ length: MAX_BUS_LATENCY + 1 }, (_, latency) =>
        throughBus(peripheral, latency),
      ),
    };
  } finally {
    core.free();
    peripheral.free();
  }
}

export async function buildBusCost(): Promise<void> {
  const inputs = [`build/netlists/${AEAD.id}.netlist`, 'scripts/build/busCost.ts'];
  await whenStale({ name: 'bus-cost', inputs, settings: MAX_BUS_LATENCY, outputs: [FILE] }, () =>
    step('Simulating the bus', async () => writeFile(FILE, JSON.stringify(await simulate()))),
  );
}
