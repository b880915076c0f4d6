/** Answers under Node, for the command and for tests: the site's WebAssembly, in this thread. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { firstAttackHere } from '../../attack/node.ts';
import { service as gadgets } from '../../gadgets/service.ts';
import { readRecording } from '../../power/node.ts';
import { sampleFileName } from '../../power/sampleSets.ts';
import { runAndReport } from '../../runner/run.ts';
import { poolInThisThread } from '../../runner/same-thread/node.ts';
import { PACKAGE_ROOT } from '../../package/node.ts';
import { nodeEngine } from '../../simulation/node.ts';
import type { Engine } from '../../simulation/service.ts';
import { openCapture } from '../../trace-files/index.ts';
import type { FileRef } from '../../trace-files/bytes.ts';
import { service as software } from '../../software/service.ts';
import type { Answer } from '../judge.ts';
import type { AnswerQuery } from '../queries.ts';
import { EXAMPLE_STIMULUS } from './context.ts';
import type { Context, Engines } from './context.ts';
import { answerTo } from './index.ts';

const modules = new Map<string, WebAssembly.Module>();

/** Each must also be listed in package.json's `files`. */
function moduleOf(name: string): WebAssembly.Module {
  const file = join(PACKAGE_ROOT, `build/${name}/${name}_bg.wasm`);
  const module = modules.get(name) ?? new WebAssembly.Module(readFileSync(file));
  modules.set(name, module);
  return module;
}

/** The site's copy, whose name has a hash, so that the package holds the samples only once. */
function sampleFile(part: string): FileRef {
  const [folder, path] = [join(PACKAGE_ROOT, 'dist/assets'), sampleFileName(part)];
  const name = readdirSync(folder).find((each) => each.replace(/-.{8}(?=\.npy$)/, '') === path);
  const source = join(folder, name ?? path);
  return { path, size: statSync(source).size, source };
}

export function nodeEngines(): Engines {
  let engine: Engine | undefined;
  return {
    simulator: () => Promise.resolve((engine ??= nodeEngine())),
    gadgets: {
      ask(subject, question, ...args) {
        gadgets.start(moduleOf('gadgets'));
        return Promise.resolve(gadgets.analyse(subject, question, args) as never);
      },
    },
    firstAttack: firstAttackHere,
    multiply(...question) {
      software.start(moduleOf('software'));
      return Promise.resolve(software.multiply(...question));
    },
    record: async (setup, traces, statistic) =>
      runAndReport({ source: await readRecording(setup, traces), statistic }, poolInThisThread()),
    async testSample(parts, selection) {
      const capture = await openCapture({ files: parts.map(sampleFile) });
      const source = { kind: 'capture', capture, selection } as const;
      const statistic = { kind: 'tTest', order: 1, pairs: selection.pairs } as const;
      return (await runAndReport({ source, statistic }, poolInThisThread())).result;
    },
  };
}

/** For RFC 8439's example, unless `inputs` gives others. */
export function answerHere(query: AnswerQuery, inputs: Partial<Context> = {}): Promise<Answer> {
  return answerTo(query, { ...nodeEngines(), stimulus: EXAMPLE_STIMULUS, ...inputs });
}
