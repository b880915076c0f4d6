/** Runs the built command in a scratch folder, which goes when the test file ends. */
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect } from 'vitest';

export const BIN = join(import.meta.dirname, '../chacha-lab.js');

export function scratch(subcommand = []) {
  const folder = mkdtempSync(join(tmpdir(), 'chacha-lab-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const at = (name) => join(folder, name);
  const words = (args) => [BIN, ...subcommand, ...args.split(' ')];
  const options = { cwd: folder, encoding: 'utf8' };
  const run = (args) => spawnSync(process.execPath, words(args), options);
  return {
    folder,
    at,
    run,
    start: (args) => spawn(process.execPath, words(args), options),
    /** A line of bash, in which `lab` is the command. */
    shell: (line) =>
      spawnSync('bash', ['-c', `lab() { "$NODE" "$BIN" "$@"; }; ${line}`], {
        ...options,
        env: { ...process.env, NODE: process.execPath, BIN },
      }),
    read: (name) => readFileSync(at(name)),
    write(name, content) {
      mkdirSync(dirname(at(name)), { recursive: true });
      writeFileSync(at(name), content);
    },
    json(args) {
      const { stdout, stderr } = run(`${args} --json`);
      expect(stderr).toBe('');
      return JSON.parse(stdout);
    },
    expectRefusal(args, message) {
      const { status, stdout, stderr } = run(args);
      expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
      expect(stderr).toMatch(message);
      expect(stderr).not.toMatch(/^\s+at /m);
    },
  };
}
