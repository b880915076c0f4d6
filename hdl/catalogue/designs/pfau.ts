/** The three architectures of Pfau, Reuter, Harbaum, Hofmann and Becker (2019). */
import { chacha, ROUNDS } from '../ciphers.ts';
import type { DesignSpec, DrawnSpec, ParameterValues } from '../design.ts';
import { pfauRoles } from '../roles/pfau.ts';
import type { PfauArchitecture } from '../roles/pfau.ts';
import type { Trigger } from '../trigger.ts';

/** How many matrices take turns in a memory core whose cells have one register each. */
export const MEMORY_MATRICES = 3;

const ARCHITECTURES = {
  register: { short: 'reg', modules: ['register_core', 'cores'] },
  memory: { short: 'mem', modules: ['quarter', 'ram', 'memory_core', 'cores', 'feeder'] },
  pipeline: { short: 'pipe', modules: ['quarter', 'pipeline'] },
};

const FIRST_CORE = 'gen_cores.u_rounds.gen_core[0]';

/** The first block goes to the first core. A round is complete when its last line is in a register. */
const TRIGGERS: Record<PfauArchitecture, Trigger> = {
  register: {
    core: ['gen_cores.u_rounds'],
    // Four passes to a round, counted from 0.
    rounds: { signals: [`${FIRST_CORE}.gen_register.u_core.pass_q`], first: 3, step: 4 },
  },
  memory: {
    core: ['gen_cores.u_rounds', 'gen_columns.u_feeder'],
    // The quarter round in the last cell, as 16 × round + 4 × matrix + lane, each from 0.
    rounds: { signals: [`${FIRST_CORE}.gen_memory.u_core.leaving`], first: 3, step: 16 },
  },
  pipeline: {
    core: ['gen_pipeline.u_rounds'],
    // A valid bit for each cell that the first block has reached, four to a round.
    rounds: { signals: ['gen_pipeline.u_rounds.valid_q'], unary: true, first: 4, step: 4 },
  },
};

function pfau(architecture: PfauArchitecture, rounds: number, cores = 1): DrawnSpec<'pfau'> {
  const { short, modules } = ARCHITECTURES[architecture];
  const several = cores > 1;
  const name = architecture === 'pipeline' ? 'pipeline' : `${architecture} core`;
  const caveat = rounds < ROUNDS ? ' (fewer rounds: not ChaCha20’s ciphertext)' : '';
  return {
    id: `pfau-${short}${rounds < ROUNDS ? `-${rounds}` : ''}${several ? `-x${cores}` : ''}`,
    title: `Pfau’s ${name}${several ? ` × ${cores}` : ''}, ChaCha${rounds}${caveat}`,
    cipher: chacha(rounds),
    origin: { source: 'paper', family: { name: 'pfau', title: 'Pfau et al.' } },
    top: 'chacha_pfau',
    parameters: {
      Pipeline: Number(architecture === 'pipeline'),
      Memory: Number(architecture === 'memory'),
      Cores: cores,
      RoundCount: rounds,
      Depth: 1,
    },
    files: [
      'common/chacha_pkg.sv',
      'common/chacha_final_add.sv',
      ...['arx', ...modules, 'matrix', 'finaliser'].map((own) => `pfau/chacha_pfau_${own}.sv`),
      'pfau/chacha_pfau.sv',
    ],
    protocol: { kind: 'stream', wordBits: 512, clockRatio: 1 },
    clocks: ['clk_i'],
    periodBlocks: cores * (architecture === 'memory' ? MEMORY_MATRICES : 1),
    trigger: TRIGGERS[architecture],
    drawing: { kind: 'pfau', architecture, cores, roles: pfauRoles(architecture, rounds, cores) },
  };
}

export const PFAU_DESIGNS = (['register', 'memory', 'pipeline'] as const).flatMap(
  (architecture) => [
    ...[ROUNDS, 12, 8].map((rounds) => pfau(architecture, rounds)),
    ...(architecture === 'pipeline' ? [] : [pfau(architecture, ROUNDS, 4)]),
  ],
);

export function pfauWith(parameters: ParameterValues): DesignSpec {
  const { Pipeline, Memory, Cores = 1, RoundCount = ROUNDS, Depth = 1 } = parameters;
  const spec = pfau(Pipeline ? 'pipeline' : Memory ? 'memory' : 'register', RoundCount, Cores);
  if (Depth === 1) return spec;
  // The drawing and the round counter are for cells of one register.
  return { ...spec, drawing: undefined, trigger: { core: spec.trigger.core } };
}
