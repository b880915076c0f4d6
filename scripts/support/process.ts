import { spawn } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { ROOT } from './paths.ts';

/** A program, and what it needs in its environment. */
export interface Program {
  command: string;
  /** Searched before the caller's PATH. */
  path?: string[];
  env?: Record<string, string>;
}

export interface RunOptions {
  cwd?: string;
  env?: Record<string, string>;
  limitMinutes?: number;
  /** Pass the output on instead of collecting it. */
  show?: boolean;
}

const OUTPUT_LINES_IN_ERROR = 30;

/** Resolves with what the program printed; rejects with the end of it if the program fails. */
export function run(
  program: Program | string,
  args: string[],
  options: RunOptions = {},
): Promise<string> {
  const {
    command,
    path = [],
    env,
  } = typeof program === 'string' ? ({ command: program } as Program) : program;
  const { cwd = ROOT, limitMinutes, show = false } = options;
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, {
      cwd,
      env: {
        ...process.env,
        ...env,
        ...options.env,
        PATH: [...path, process.env.PATH].join(delimiter),
      },
      stdio: show ? ['ignore', 'inherit', 'inherit'] : ['ignore', 'pipe', 'pipe'],
    });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => (output += text));
    }
    const fail = (reason: string): void => {
      const tail = output.trim().split('\n').slice(-OUTPUT_LINES_IN_ERROR).join('\n');
      reject(new Error(`${basename(command)} ${reason}${tail && `:\n${tail}`}`));
    };
    const giveUp = (): void => {
      child.kill('SIGKILL');
      fail(`did not finish in ${limitMinutes} minutes`);
    };
    const timer = limitMinutes ? setTimeout(giveUp, limitMinutes * 60_000).unref() : undefined;
    child.on('error', (error) => {
      fail(`could not be started (${error.message})`);
    });
    child.on('close', (status) => {
      clearTimeout(timer);
      if (status === 0) resolve(output);
      else fail('failed');
    });
  });
}

/** A command from an npm package of the project. */
export function packageProgram(name: string): Program {
  return { command: join(ROOT, 'node_modules', '.bin', name) };
}

export function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** The first of these commands that is on the PATH. */
export function which(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

/** Works through the items, by default one for each processor at a time. */
export async function inParallel<T>(
  items: readonly T[],
  work: (item: T) => Promise<unknown>,
  jobs: number = availableParallelism(),
): Promise<void> {
  const queue = items.values();
  const drain = async (): Promise<void> => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: jobs }, drain));
}
