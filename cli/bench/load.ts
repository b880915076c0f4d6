/** Compiles a user's design for a command, and warns of what is wrong with it. */
import type { PortMap } from '../../hdl/catalogue/design.ts';
import { hasOwnPorts } from '../../web/core/design.ts';
import type { Design } from '../../web/core/design.ts';
import { loadWasm } from '../../web/core/simulation/node.ts';
import { readText } from '../../web/core/text/hex.ts';
import { listed } from '../../web/core/text/listed.ts';
import { BenchFile } from '../../web/core/workbench/bench.ts';
import { checkText } from '../../web/core/workbench/captions.ts';
import type { Check } from '../../web/core/workbench/check.ts';
import { compileProject } from '../../web/core/workbench/compile.ts';
import { installedYosys, readSource } from '../../web/core/workbench/node.ts';
import { resolvePath } from '../../web/core/elaboration/paths.ts';
import { valueBytes, widthOf } from '../../web/core/workbench/ports.ts';
import type { Values } from '../../web/core/workbench/references.ts';
import { showStatus } from '../output.ts';
import { printWarning } from '../plaintext.ts';

export interface ChosenDesign {
  design: Design;
  /** Of a user's design. */
  check?: Check;
  /** The files that it was read from. */
  files: string[];
}

function readInputs(given: string[], { inputs }: PortMap): Values {
  const values = new Map<string, Uint8Array>();
  for (const pair of given) {
    const [, name, hex = ''] = /^\s*([^=]*?)\s*=(.*)$/s.exec(pair) ?? [];
    const input = inputs.find((candidate) => candidate.name === name);
    if (!input)
      throw new Error(
        `--input needs NAME=HEX, where NAME is one of the bench file’s inputs: ${listed(inputs.map((one) => one.name)) || 'it has none'}.`,
      );
    if (values.has(input.name)) throw new Error(`--input gives ${name} twice.`);
    const { value, problem } = readText(`input ${name}`, () => valueBytes(hex, widthOf(input)));
    if (!value) throw new Error(problem);
    values.set(input.name, value);
  }
  return Object.fromEntries(values);
}

export async function loadBench(path: string, inputs: string[]): Promise<ChosenDesign> {
  const text = readSource(path);
  if (text === undefined)
    throw new Error(
      `There is no file ${path}. --bench needs a bench file, such as the bench.yaml that fork writes.`,
    );
  const file = new BenchFile(resolvePath('', path), text);
  const yosys = await installedYosys();
  loadWasm();
  const { top, design: base } = file.bench;
  showStatus('Elaborating');
  const { design, check, paths } = await compileProject(file, readSource, yosys, {
    id: `my-${base ?? top.replaceAll('$', '_')}`,
    title: base ? `your copy of ${base}` : `your core ${top}`,
    fixedInputs: (map) => readInputs(inputs, map),
  }).finally(() => showStatus(''));

  if (inputs.length > 0 && !hasOwnPorts(design))
    throw new Error(
      `--input is for a core with its own ports. A copy of ${base} takes --key, --nonce and the like.`,
    );
  if (check.verdict === 'unfinished') throw new Error(checkText(check));
  if (check.verdict === 'wrong') printWarning(checkText(check));
  return {
    design,
    check,
    files: [path, ...Object.values(paths).filter((used) => readSource(used) !== undefined)],
  };
}
