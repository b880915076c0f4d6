import { Command } from 'commander';
import { hasBus, takesStalls } from '../../hdl/catalogue/design.ts';
import type { Design } from '../../web/core/design.ts';
import { readVerdict } from '../../web/core/simulation/tagVerdict.ts';
import { BUS_COST } from '../../web/core/figures/busCost.ts';
import { toHex } from '../../web/core/text/hex.ts';
import { DEFAULT_MASKS, MOST_STALL_PERCENT } from '../../web/core/simulation/stimulus.ts';
import type { Authentication, Stimulus } from '../../web/core/simulation/stimulus.ts';
import { nodeEngine } from '../../web/core/simulation/node.ts';
import { maskStatus } from '../../web/core/simulation/masks.ts';
import { stimulusActions, Simulation } from '../../web/core/simulation/simulation.ts';
import {
  AUTHENTICATION_OPTIONS,
  checkAeadCounter,
  readAad,
  readAuthentication,
} from '../authentication.ts';
import type { AuthenticationOptions } from '../authentication.ts';
import { checkOutputs } from '../destinations.ts';
import { wholeNumber } from '../options.ts';
import { printJson, printTable, showStatus } from '../output.ts';
import { checkedStimulus, PLAINTEXT_OPTIONS, readPlaintext } from '../plaintext.ts';
import type { PlaintextOptions } from '../plaintext.ts';
import { writeWhole } from '../writeWhole.ts';
import { hasOwnPorts } from '../../web/core/design.ts';
import { checkText } from '../../web/core/workbench/captions.ts';
import {
  chosenDesign,
  inputOption,
  refuseCounter,
  refuseOptions,
  warnOfTiming,
  withDesignOptions,
} from '../bench/options.ts';
import type { DesignOptions } from '../bench/options.ts';

interface SimOptions extends PlaintextOptions, AuthenticationOptions, DesignOptions {
  key?: string;
  nonce?: string;
  counter?: string;
  seed: number;
  stalls?: number;
  randomness: boolean;
  vcd?: string;
  json?: true;
}

/** Results, as JSON fields and as rows for people. */
interface Report {
  fields: object;
  rows: string[][];
}

async function readStimulus(design: Design, options: SimOptions): Promise<Stimulus> {
  const { key, nonce, seed, stalls } = options;
  if (key === undefined || nonce === undefined)
    throw new Error(
      `required option '--${key === undefined ? 'key' : 'nonce'} <HEX>' not specified`,
    );
  if (stalls && !takesStalls(design.protocol))
    throw new Error(`${design.id} has no streams to stall, so it takes no --stalls.`);
  const authentication = readAuthentication(design, { ...options, aad: await readAad(options) });
  const counter = options.counter ?? (authentication && '1');
  if (counter === undefined)
    throw new Error(`${design.id} needs --counter <N>, its first block’s.`);
  const decrypting = authentication?.tag !== undefined;
  if (decrypting && (options.ciphertext ?? options.file) === undefined)
    throw new Error('Give the ciphertext with --ciphertext or --file.');
  const message = await readPlaintext({
    ...options,
    plaintext: options.ciphertext ?? options.plaintext,
  });
  const stimulus = checkedStimulus(
    { ...message, key, nonce, counter },
    decrypting ? 'ciphertext' : 'plaintext',
    design.protocol.kind === 'stream',
    design.cipher,
  );
  if (authentication) checkAeadCounter(stimulus.counter);
  return {
    ...stimulus,
    masks: { seed, enabled: options.randomness },
    authentication,
    backPressure: stalls ? { seed, percent: stalls } : undefined,
  };
}

function ciphertextReport(ciphertext: string): Report {
  return { fields: { ciphertext }, rows: [['Ciphertext', ciphertext || '(empty)']] };
}

/** The design gives out plaintext before it has checked the tag, so a host must hold it back. */
async function authenticatedReport(
  simulation: Simulation,
  { tag: expected }: Authentication,
  text: string,
): Promise<Report> {
  const verdict = await readVerdict(simulation);
  if (!expected) {
    const [tag, { fields, rows }] = [toHex(verdict.tag), ciphertextReport(text)];
    return { fields: { ...fields, tag }, rows: [...rows, ['Tag', tag]] };
  }
  if (!verdict.authentic)
    throw new Error(
      'The tag does not match, so no plaintext is given. The ciphertext, associated data or tag ' +
        'has changed, or the key or nonce is another.',
    );
  return {
    fields: { plaintext: text, authentic: true },
    rows: [
      ['Plaintext', text || '(empty)'],
      ['Tag', 'matches'],
    ],
  };
}

function speedReport(design: Design, { authentication }: Stimulus): Report {
  // The bus's cost was simulated for our own design.
  const isOurs = hasBus(design.protocol) && design.origin.source !== 'user';
  const throughBus = !isOurs ? undefined : BUS_COST.byLatency[authentication?.busLatency ?? 0];
  const cyclesPerByte = throughBus ?? design.figures.cyclesPerByte;
  const fields = { cycles_per_byte: cyclesPerByte };
  const rows = [['Cycles/byte', `${cyclesPerByte.toFixed(3)} in steady state (simulated)`]];
  if (!isOurs) return { fields, rows };
  const { standalone } = BUS_COST;
  const added = `the bus adds ${(cyclesPerByte - standalone).toFixed(3)}`;
  return {
    fields: { ...fields, standalone_cycles_per_byte: standalone },
    rows: [...rows, ['Core alone', `${standalone.toFixed(3)}, so ${added} (simulated)`]],
  };
}

async function masksReport(design: Design, simulation: Simulation): Promise<Report> {
  const { protection } = design;
  if (!protection) return { fields: {}, rows: [] };
  const last = await simulation.frame(simulation.progress.reachedCycle, [protection.statusPort]);
  const status = maskStatus(protection, last);
  return { fields: { mask_status: status }, rows: [['Status', status]] };
}

const CIPHER_OPTIONS = [
  ...['key', 'nonce', 'counter', 'plaintext', 'text', 'file'],
  ...['aad', 'tag', 'ciphertext', 'busLatency', 'stalls'],
];

async function simulate(options: SimOptions, command: Command): Promise<void> {
  const chosen = await chosenDesign(options);
  const { design, check } = chosen;
  warnOfTiming(chosen);
  if (hasOwnPorts(design)) {
    refuseOptions(
      command,
      CIPHER_OPTIONS,
      'this core has its own ports. Give each of its inputs with --input NAME=HEX',
    );
    return (await import('../bench/sim.ts')).simulateOwnPorts(chosen, design.protocol.map, options);
  }
  refuseCounter(command, design);
  const stimulus = await readStimulus(design, options);
  const { vcd, file } = options;
  const inputs = [...chosen.files, ...(file === undefined ? [] : [file])];
  if (vcd !== undefined) checkOutputs([{ path: vcd }], inputs);
  const simulation = await Simulation.open(nodeEngine(), design, stimulusActions(design, stimulus));
  const { firstCycle, reachedCycle } = await simulation.runAhead({
    onProgress({ bytesEncrypted, finished }) {
      showStatus(finished ? '' : `${bytesEncrypted} of ${stimulus.message.length} bytes`);
    },
  });
  if (vcd !== undefined) await writeWhole([{ path: vcd, pieces: simulation.vcd() }], { inputs });

  const text = toHex((await simulation.output()).ciphertext);
  const result = stimulus.authentication
    ? await authenticatedReport(simulation, stimulus.authentication, text)
    : ciphertextReport(text);
  const speed = speedReport(design, stimulus);
  const masks = await masksReport(design, simulation);
  if (options.json) {
    printJson({
      design: design.id,
      ...result.fields,
      ...masks.fields,
      cycles: reachedCycle,
      setup_cycles: -firstCycle,
      ...speed.fields,
      ...(check && { check: check.verdict }),
    });
  } else {
    printTable([
      ['Design', `${design.id} (${design.title})`],
      ...result.rows,
      ...masks.rows,
      ['Cycles', `${reachedCycle}, after ${-firstCycle} of set-up (simulated)`],
      ...speed.rows,
      ...(check ? [['Check', checkText(check)]] : []),
    ]);
  }
}

export function simCommand(): Command {
  return withDesignOptions(new Command('sim'))
    .description('encrypt a message on a design, clock by clock')
    .addOption(inputOption('for a core with its own ports, each of its inputs'))
    .option('--key <HEX>', '32 bytes for ChaCha; `designs` lists the lengths of other ciphers')
    .option('--nonce <HEX>', '12 bytes for ChaCha')
    .option('--counter <N>', 'the counter of ChaCha’s first block; for aead it is 1 by default')
    .addOption(PLAINTEXT_OPTIONS.hex)
    .addOption(PLAINTEXT_OPTIONS.text)
    .addOption(PLAINTEXT_OPTIONS.file)
    .addOption(AUTHENTICATION_OPTIONS.aad)
    .addOption(AUTHENTICATION_OPTIONS.tag)
    .addOption(AUTHENTICATION_OPTIONS.ciphertext)
    .addOption(AUTHENTICATION_OPTIONS.busLatency)
    .option(
      '--seed <N>',
      'the seed of a masked design’s masks, and of stalls',
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
      DEFAULT_MASKS.seed,
    )
    .option('--no-randomness', 'make every mask zero')
    .option(
      '--stalls <PERCENT>',
      'random back-pressure on a design’s streams, in that share of cycles',
      wholeNumber(0, MOST_STALL_PERCENT),
    )
    .option('--vcd <FILE>', 'write every port and register as a value change dump')
    .option('--json', 'print JSON')
    .action(simulate);
}
