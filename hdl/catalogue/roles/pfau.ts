/** Which signal of Pfau et al.'s designs plays which part. */

export type PfauArchitecture = 'register' | 'memory' | 'pipeline';

interface StreamRoles {
  clock: string;
  /** The word of the matrix that `writing` writes. */
  address: string;
  writing: string;
  dataValid: string;
  dataReady: string;
  input: string;
  cipherValid: string;
  cipherReady: string;
  output: string;
  outputRegister: string;
  key: string;
  nonce: string;
}

/** An ARX cell. */
export interface CellRoles {
  register: string;
  sum: string;
  mixed: string;
  rotated: string;
  /** What leaves it: the words that were added, c and d, come second. */
  words: string;
}

interface RegisterCoreRoles {
  valid: string;
  /** Four to a round, from 0. */
  pass: string;
  operands: string;
  /** Sixteen words in RFC order. */
  words: string;
  /** One for each quarter round. */
  cells: CellRoles[];
}

export interface MemoryCoreRoles {
  /** A bit for each cell. */
  valid: string;
  /** The turn in each cell, and the one to enter next: two bits of lane, two of slot, five of round. */
  turns: string;
  next: string;
  operands: string;
  /** One for each row. */
  rams: { memory: string; read: string }[];
  /** One for each line of the quarter round. */
  cells: CellRoles[];
}

interface PipelineRoles {
  /** A bit for each cell. */
  valid: string;
  /** Those of each round's first quarter round, which stands for all four. */
  cells: CellRoles[];
}

export interface PfauRoles {
  port: StreamRoles;
  /** The counters of the next block to start, and of the next to finish. */
  startCount: string;
  finishCount: string;
  advance: string;
  load: string;
  stall: string;
  finaliser: { ready: string; take: string; finished: string; sum: string; encrypted: string };
  /** Which quarter of a block enters a memory core next, and which leaves it. */
  quarters?: { column: string; diagonal: string };
  /** Only its own architecture's are there. */
  registerCores: RegisterCoreRoles[];
  memoryCores: MemoryCoreRoles[];
  pipeline?: PipelineRoles;
}

function each<T>(length: number, item: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => item(index));
}

function cell(scope: string): CellRoles {
  return {
    register: `${scope}.u_cell.words_q`,
    sum: `${scope}.u_cell.sum`,
    mixed: `${scope}.u_cell.mixed`,
    rotated: `${scope}.u_cell.rotated`,
    words: `${scope}.u_cell.words_o`,
  };
}

function quarter(scope: string): CellRoles[] {
  return each(4, (line) => cell(`${scope}.u_quarter.gen_line[${line}]`));
}

function registerCore(core: number): RegisterCoreRoles {
  const scope = `gen_cores.u_rounds.gen_core[${core}].gen_register.u_core`;
  return {
    valid: `${scope}.valid_q`,
    pass: `${scope}.pass_q`,
    operands: `${scope}.operands`,
    words: `${scope}.ordered`,
    cells: each(4, (lane) => cell(`${scope}.gen_lane[${lane}]`)),
  };
}

function memoryCore(core: number): MemoryCoreRoles {
  const scope = `gen_cores.u_rounds.gen_core[${core}].gen_memory.u_core`;
  return {
    valid: `${scope}.valid_q`,
    turns: `${scope}.turn_q`,
    next: `${scope}.next_q`,
    operands: `${scope}.operands`,
    rams: each(4, (row) => ({
      memory: `${scope}.gen_row[${row}].u_ram.memory_q`,
      read: `${scope}.gen_row[${row}].u_ram.read_q`,
    })),
    cells: quarter(scope),
  };
}

function pipeline(rounds: number): PipelineRoles {
  const scope = 'gen_pipeline.u_rounds';
  return {
    valid: `${scope}.valid_q`,
    cells: each(rounds, (round) => quarter(`${scope}.gen_round[${round}].gen_lane[0]`)).flat(),
  };
}

export function pfauRoles(
  architecture: PfauArchitecture,
  rounds: number,
  cores: number,
): PfauRoles {
  return {
    port: {
      clock: 'clk_i',
      address: 'config_address_i',
      writing: 'flush',
      dataValid: 'data_valid_i',
      dataReady: 'data_ready_o',
      input: 'data_i',
      cipherValid: 'cipher_valid_o',
      cipherReady: 'cipher_ready_i',
      output: 'cipher_o',
      outputRegister: 'u_finaliser.cipher_q',
      key: 'u_matrix.key_q',
      nonce: 'u_matrix.nonce_q',
    },
    startCount: 'u_matrix.start_count_q',
    finishCount: 'u_matrix.finish_count_q',
    advance: 'advance',
    load: 'load',
    stall: 'stall',
    finaliser: {
      ready: 'u_finaliser.data_ready_o',
      take: 'u_finaliser.take',
      finished: 'finished',
      sum: 'u_finaliser.u_final_add.sum_o',
      encrypted: 'u_finaliser.encrypted',
    },
    registerCores: each(architecture === 'register' ? cores : 0, registerCore),
    memoryCores: each(architecture === 'memory' ? cores : 0, memoryCore),
    ...(architecture === 'memory' && {
      quarters: {
        column: 'gen_columns.u_feeder.column_q',
        diagonal: 'u_finaliser.gen_diagonals.diagonal_q',
      },
    }),
    ...(architecture === 'pipeline' && { pipeline: pipeline(rounds) }),
  };
}
