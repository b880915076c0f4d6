/** Which signal of each family plays which part. The build fails if a design lacks one. */

/** A register that holds a block during its rounds. */
export interface StateRoles {
  /** Sixteen words in RFC order. */
  words: string;
  /** The flip-flops behind `words`. */
  register: string;
  /** How many rounds it has been through. */
  round: string;
}

export interface IterativeRoles {
  state: StateRoles;
}

export interface UnrolledRoles {
  state: StateRoles;
}

export interface StageRoles extends StateRoles {
  valid: string;
}

export interface PipelinedRoles {
  stages: StageRoles[];
}

export function iterativeRoles(): IterativeRoles {
  return {
    state: {
      words: 'u_block.state_q',
      register: 'u_block.state_q',
      round: 'u_block.u_scheduler.round_q',
    },
  };
}

export function unrolledRoles(): UnrolledRoles {
  return {
    state: { words: 'u_block.ordered', register: 'u_block.state_q', round: 'u_block.round_q' },
  };
}

export function pipelinedRoles(depth: number): PipelinedRoles {
  const stage = (scope: string): StageRoles => ({
    words: `${scope}.ordered`,
    register: `${scope}.u_stage.state_q`,
    round: `${scope}.u_stage.round_q`,
    valid: `${scope}.u_stage.valid_q`,
  });
  return {
    stages: Array.from({ length: depth }, (_, index) => stage(`u_block.gen_stage[${index + 1}]`)),
  };
}

/** Every signal that a set of roles names, at any depth. */
export function signalsOf(roles: object | string | undefined): string[] {
  if (typeof roles === 'string') return [roles];
  return [...new Set(Object.values(roles ?? {}).flatMap(signalsOf))];
}
