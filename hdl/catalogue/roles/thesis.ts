/** Which signal of each family plays which part. The build fails if a design lacks one. */

/** The control port, and the registers that every design keeps behind it. */
export interface PortRoles {
  clock: string;
  control: string;
  input: string;
  output: string;
  done: string;
  key: string;
  nonce: string;
  /** The counter of the first block of which no word has been used. */
  counter: string;
  /** Key, nonce or counter is being written. */
  writing: string;
  /** A word is being encrypted, with this `keystream`, at this `index` of its block. */
  take: string;
  keystream: string;
  index: string;
  outputRegister: string;
}

/** A register that holds a block during its rounds. */
export interface StateRoles {
  /** Sixteen words in RFC order. */
  words: string;
  /** The flip-flops behind `words`. */
  register: string;
  /** How many rounds it has been through. */
  round: string;
}

/** A block function that works on one block, while the cipher module uses the one before. */
interface SingleBlockRoles {
  port: PortRoles;
  state: StateRoles;
  initial: string;
  /** The saved block of keystream, and the strobe that saves it. */
  buffer: string;
  handOver: string;
  load: string;
  finished: string;
}

/** A quarter-round unit with one adder and one XOR bank. */
export interface SequentialUnitRoles {
  /** a, b, c and d. */
  registers: string[];
  load: string;
  operate: string;
  finish: string;
  /** 0 to 7: additions are even, XORs odd. */
  operation: string;
  slice: string;
  carry: string;
  sum: string;
  mixed: string;
}

export interface IterativeRoles extends SingleBlockRoles {
  /** The quarter round that the first unit is on. */
  lane: string;
  /** Two bits for each unit and row: the column that it reads and writes. */
  columns: string;
  request: string;
  write: string;
  advance: string;
  add: string;
  /** Empty if the units are combinatorial. */
  units: SequentialUnitRoles[];
}

export interface UnrolledRoles extends SingleBlockRoles {
  slowClock: string;
  busy: string;
}

export interface StageRoles extends StateRoles {
  valid: string;
  counter: string;
}

export interface PipelinedRoles {
  /** A port as wide as a block has no index. */
  port: Omit<PortRoles, 'index'> & { index?: string };
  stages: StageRoles[];
  advance: string;
  /** The first stage takes the last one's block instead of a new one. */
  wrap: string;
  /** The counter of the next block to enter. */
  nextCounter: string;
}

export function portRoles(outputScope: string): PortRoles {
  return {
    clock: 'clk_i',
    control: 'control_i',
    input: 'in_i',
    output: 'out_o',
    done: 'done_o',
    key: 'u_config.key_q',
    nonce: 'u_config.nonce_q',
    counter: 'u_config.counter_q',
    writing: 'flush',
    take: `${outputScope}.take_o`,
    keystream: `${outputScope}.keystream_i`,
    index: `${outputScope}.index_q`,
    outputRegister: `${outputScope}.out_q`,
  };
}

const SINGLE_BLOCK = {
  port: portRoles('u_keystream.u_output'),
  initial: 'u_block.initial_q',
  buffer: 'u_keystream.keystream_q',
  handOver: 'block_used',
  finished: 'block_done',
};

function sequentialUnitRoles(unit: number): SequentialUnitRoles {
  const scope = `u_block.gen_unit[${unit}].gen_sequential.u_quarter`;
  return {
    registers: ['a', 'b', 'c', 'd'].map((word) => `${scope}.${word}_q`),
    load: `${scope}.load`,
    operate: `${scope}.operate`,
    finish: `${scope}.finish`,
    operation: `${scope}.operation_q`,
    slice: `${scope}.slice_q`,
    carry: `${scope}.carry_q`,
    sum: `${scope}.sum`,
    mixed: `${scope}.mixed`,
  };
}

export function iterativeRoles(sequentialUnits: number): IterativeRoles {
  return {
    ...SINGLE_BLOCK,
    state: {
      words: 'u_block.state_q',
      register: 'u_block.state_q',
      round: 'u_block.u_scheduler.round_q',
    },
    load: 'u_block.load',
    lane: 'u_block.lane',
    columns: 'u_block.u_router.columns',
    request: 'u_block.request',
    write: 'u_block.write',
    advance: 'u_block.u_scheduler.advance',
    add: 'u_block.add',
    units: Array.from({ length: sequentialUnits }, (_, unit) => sequentialUnitRoles(unit)),
  };
}

export function unrolledRoles(): UnrolledRoles {
  return {
    ...SINGLE_BLOCK,
    state: { words: 'u_block.ordered', register: 'u_block.state_q', round: 'u_block.round_q' },
    load: 'start',
    slowClock: 'clk_slow_i',
    busy: 'u_block.busy_q',
  };
}

export function pipelinedRoles(depth: number): PipelinedRoles {
  const stage = (scope: string): StageRoles => ({
    words: `${scope}.ordered`,
    register: `${scope}.u_stage.state_q`,
    round: `${scope}.u_stage.round_q`,
    valid: `${scope}.u_stage.valid_q`,
    counter: `${scope}.u_stage.counter_q`,
  });
  return {
    port: portRoles('u_output'),
    stages: Array.from({ length: depth }, (_, index) => stage(`u_block.gen_stage[${index + 1}]`)),
    advance: 'u_block.advance',
    wrap: 'u_block.wrap',
    nextCounter: 'u_block.next_counter',
  };
}

/** Every signal that a set of roles names, at any depth. */
export function signalsOf(roles: object | string | undefined): string[] {
  if (typeof roles === 'string') return [roles];
  return [...new Set(Object.values(roles ?? {}).flatMap(signalsOf))];
}
