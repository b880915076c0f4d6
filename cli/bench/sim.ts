/** `sim` for a core with its own ports: one operation, or else the bench file's own check. */
import type { PortMap } from '../../hdl/catalogue/design.ts';
import { ownPortsStimulus } from '../../web/core/power/inputs.ts';
import { nodeEngine } from '../../web/core/simulation/node.ts';
import { Simulation, stimulusActions } from '../../web/core/simulation/simulation.ts';
import { listed } from '../../web/core/text/listed.ts';
import { checkText } from '../../web/core/workbench/captions.ts';
import { splitOutputs } from '../../web/core/workbench/ports.ts';
import { printJson, printTable } from '../output.ts';
import { writeWhole } from '../writeWhole.ts';
import type { ChosenDesign } from './load.ts';
import type { DesignOptions } from './options.ts';

interface OwnPortsOptions extends DesignOptions {
  seed: number;
  randomness: boolean;
  vcd?: string;
  json?: true;
}

export async function simulateOwnPorts(
  { design, check, files }: ChosenDesign,
  map: PortMap,
  options: OwnPortsOptions,
): Promise<void> {
  const given = (options.input ?? []).map((pair) => pair.split('=')[0]?.trim());
  const lacking = map.inputs.map(({ name }) => name).filter((name) => !given.includes(name));
  const own = given.length === 0 && check?.verdict !== 'unchecked' ? check : undefined;
  if (lacking.length > 0 && !own)
    throw new Error(`Give a value for ${listed(lacking)}, as in --input ${lacking[0]}=0.`);

  const masks = { seed: options.seed, enabled: options.randomness };
  const actions = stimulusActions(design, { ...(own?.stimulus ?? ownPortsStimulus()), masks });
  const simulation = await Simulation.open(nodeEngine(), design, actions);
  const { reachedCycle: cycles } = await simulation.runAhead().catch((cause: unknown) => {
    throw new Error(`The design does not finish: ${(cause as Error).message}.`, { cause });
  });
  if (options.vcd !== undefined)
    await writeWhole([{ path: options.vcd, pieces: simulation.vcd() }], { inputs: files });

  const outputs = splitOutputs(map, (await simulation.output()).ciphertext);
  if (options.json) {
    const leaks = design.findings?.timingLeaks.map(({ text }) => text);
    printJson({ design: design.id, outputs, cycles, check: check?.verdict, timing_leaks: leaks });
  } else {
    printTable([
      ['Design', `${design.id} (${design.title})`],
      ...Object.entries(outputs),
      ['Cycles', `${cycles}, from the end of reset (simulated)`],
      ...(check && check.verdict !== 'unchecked' ? [['Check', checkText(check)]] : []),
    ]);
  }
  if (own?.verdict === 'wrong') process.exitCode = 1;
}
