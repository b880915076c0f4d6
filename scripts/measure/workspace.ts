/** A scratch folder in which to run the tools, with a limit on processor time. */
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { inProject } from '../support/paths.ts';
import { run } from '../support/process.ts';
import type { Program } from '../support/process.ts';

export interface Outcome {
  ending: 'finished' | 'failed' | 'timed-out';
  output: string;
}

// A limit on processor time, unlike one on elapsed time, gives the same result on a busy machine.
const LIMITED = `ulimit -c 0; ulimit -S -t "$0"; "$@" 2>&1; status=$?
if [ $status = 0 ]; then echo finished
elif [ $status -gt 128 ] && [ "$(kill -l $status)" = XCPU ]; then printf '\\ntimed-out\\n'
else printf '\\nfailed\\n'; fi`;

const OUTPUT_LINES_IN_ERROR = 15;

export function failure({ command }: Program, { output }: Outcome): Error {
  const tail = output.trim().split('\n').slice(-OUTPUT_LINES_IN_ERROR).join('\n');
  return new Error(`${basename(command)} failed:\n${tail}`);
}

/**
 * Tools are given paths relative to the folder, since PyPI's builds see only the working folder.
 */
export class Workspace {
  readonly folder: string;

  constructor() {
    mkdirSync(inProject('build/scratch'), { recursive: true });
    this.folder = mkdtempSync(inProject('build/scratch/measure-'));
  }

  write(file: string, json: unknown): void {
    writeFileSync(join(this.folder, file), JSON.stringify(json));
  }

  read(file: string): unknown {
    return JSON.parse(readFileSync(join(this.folder, file), 'utf8'));
  }

  async runLimited(program: Program, args: string[], limitMinutes: number): Promise<Outcome> {
    const seconds = String(Math.ceil(limitMinutes * 60));
    const text = await run(
      { ...program, command: 'sh' },
      ['-c', `exec 2>&1; ${LIMITED}`, seconds, program.command, ...args],
      { cwd: this.folder },
    );
    const lines = text.trimEnd().split('\n');
    return { ending: lines.pop() as Outcome['ending'], output: lines.join('\n') };
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
