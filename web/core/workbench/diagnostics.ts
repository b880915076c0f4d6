/** Yosys's and the engine's errors and warnings, as problems on the lines of a project. */
import { allFiles } from '../elaboration/yosys.ts';
import { positionOf } from '../elaboration/yosysNetlist.ts';
import type { Netlist } from '../elaboration/yosysNetlist.ts';
import { projectPath } from './gather.ts';
import type { Gathered } from './gather.ts';
import { lineAt } from './problem.ts';
import type { Problem } from './problem.ts';
import { withoutComments } from '../elaboration/verilogText.ts';

const MOST_PROBLEMS = 20;

const TRI_STATE =
  'A tri-state (z) cannot be simulated. Drive the signal at all times, and choose its value with a multiplexer.';

const REMEDIES: [RegExp, string][] = [
  [
    /^unknown module/,
    'Add its file to the sources. If it is a vendor’s cell, such as a clock buffer or a LUT, write what it does as a module of that name.',
  ],
  [
    /unroll limit|maximum step limit|generate steps|exceeded maximum depth/i,
    'Check that the loop or the recursion ends.',
  ],
  [
    /No such file or directory/,
    'Add the file to the project, or its folder to “includes” in the bench file.',
  ],
  [/latch/i, 'Assign the signal on every path, or use a flip-flop.'],
];

function sentence(text: string): string {
  const remedy = REMEDIES.find(([pattern]) => pattern.test(text))?.[1];
  return `${text.charAt(0).toUpperCase()}${text.slice(1).replace(/\.$/, '')}.${remedy ? ` ${remedy}` : ''}`;
}

/** From all that a failed run printed. */
export function yosysProblems(coloured: string, gathered: Gathered): Problem[] {
  // Its WebAssembly builds take their output for a terminal.
  const printed = coloured.replace(/\p{Cc}\[[\d;]*m/gu, '');
  const found = printed.matchAll(/^(?:(\S+?):(\d+):(\d+): )?(?:fatal )?error: (.*)$/gm);
  const problems = Array.from(found, ([, file, line, column, text = '']): Problem => {
    const [, refusal] = /^\$(?:error|fatal) encountered:?(.*)/.exec(text) ?? [];
    const isOfParameter = refusal !== undefined || /parameter override|-G\b/.test(text);
    const place =
      file === undefined || file.startsWith('<')
        ? {}
        : { file: projectPath(gathered, file), line: Number(line), column: Number(column) };
    const message = sentence(
      refusal === undefined ? text : refusal.trim() || 'The design refuses these parameters',
    );
    return { ...place, message, ...(isOfParameter && { topic: 'parameters' }) };
  });
  // Each instance of a module repeats its errors.
  const distinct = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
  if (distinct.size > 0) return [...distinct.values()].slice(0, MOST_PROBLEMS);
  const [, last = printed.trim().split('\n').at(-1) ?? ''] = /^.*ERROR: (.*)/m.exec(printed) ?? [];
  return [{ message: sentence(last.slice(0, 500)) }];
}

/** The engine names a place as `(in INSTANCE, at FILE:LINE)`. */
export function engineProblem(message: string, gathered: Gathered): Problem {
  const [place = '', file, line] = / \(in [^()]*?(?:, at ([^\s()]+):(\d+))?\)/.exec(message) ?? [];
  const text = message
    .replace(place, '')
    .replace(/^unsupported cell \S*latch\S*:.*/, 'this makes a latch, which cannot be simulated');
  return {
    ...(file && { file: projectPath(gathered, file), line: Number(line) }),
    message: sentence(text),
  };
}

/** The engine has two states, and would read a z as 0. */
export function triStateProblem({ modules }: Netlist, gathered: Gathered): Problem | undefined {
  for (const { attributes, cells, ports } of Object.values(modules)) {
    const floating = Object.values(cells).find(
      ({ type, connections }) =>
        type === '$tribuf' ||
        (/^\$(\w*mux|buf|\w*dffe?)$/.test(type) &&
          Object.values(connections).some((bits) => bits.includes('z'))),
    );
    if (!floating && !Object.values(ports).some(({ bits }) => bits.includes('z'))) continue;
    const { file = '', line = 1 } =
      positionOf(floating?.attributes ?? {}) ?? positionOf(attributes) ?? {};
    const code = withoutComments(allFiles(gathered.sources)[file] ?? '');
    const literals = Array.from(
      code.matchAll(/'[bhd]?[\da-fx_]*z|\b(buf|not)if[01]\b/gi),
      ({ index }) => lineAt(code, index),
    );
    return {
      file: projectPath(gathered, file),
      line: literals.find((found) => found >= line) ?? line,
      message: TRI_STATE,
    };
  }
  return undefined;
}
