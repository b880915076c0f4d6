/** Yosys for the workbench: its WebAssembly build for the page, and the installed one for the command. */
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { inProject } from '../support/paths.ts';
import { step, whenStale, writeFile } from '../support/steps.ts';

const PACKAGE = 'node_modules/@yowasp/yosys';
const PARTS = [
  'yosys.core.wasm',
  'yosys.core2.wasm',
  'yosys.core3.wasm',
  'yosys.core4.wasm',
  'yosys-resources.0.tar',
];
const YOSYS_FOLDER = 'build/yosys';

/**
 * The parts are stored under gzip, since many hosts neither compress a file this large nor accept
 * it. Their names do not end in `.gz`, which some servers would take as an encoding.
 */
export async function buildYosys(): Promise<void> {
  const outputOf = (part: string): string => `${YOSYS_FOLDER}/${part}.yosys`;
  const inputs = [`${PACKAGE}/package.json`, 'scripts/build/yosys.ts'];
  await whenStale({ name: 'yosys', inputs, outputs: PARTS.map(outputOf) }, () =>
    step('Compressing Yosys for the workbench', async () => {
      for (const part of PARTS)
        writeFile(outputOf(part), gzipSync(readFileSync(inProject(PACKAGE, 'gen', part))));
      const { tool } = await import('../toolchain/tools.ts');
      writeFile('build/yosys-command.txt', (await tool('yosys')).command);
    }),
  );
}

const CHANGES: [RegExp, string][] = [
  // It gets each part by name from web/core/workbench/yosys/worker.ts.
  [
    /var fetch2;[\s\S]*?var fetch_default = fetch2;/,
    'var fetch_default = (name) => globalThis.fetchYosysPart(name);',
  ],
  [/new URL\("\.\/(yosys[\w.-]+)", import\.meta\.url\)/g, '"$1"'],
  [/new URL\(`\.\/\$\{name\}`, import\.meta\.url\)/, 'name'],
  // It copies a whole file at every write, which takes seconds for a large netlist.
  [
    /const newData = new Uint8Array\((Math\.max\(this\.file\.data\.length, offset \+ contents\.length\))\);\s*newData\.set\(this\.file\.data\);/,
    `const length = $1;
    if (this.room?.buffer !== this.file.data.buffer || this.room.length < length) {
      this.room = new Uint8Array(2 * length);
      this.room.set(this.file.data);
    }
    const newData = this.room.subarray(0, length);`,
  ],
];

export function yosysForPages(): Plugin {
  return {
    name: 'yosys-for-pages',
    transform: {
      filter: { id: /[\\/]@yowasp[\\/]yosys[\\/]gen[\\/]bundle\.js/ },
      handler(code, id) {
        const changed = CHANGES.reduce((text, [pattern, replacement]) => {
          if (text.search(pattern) < 0)
            this.error(`${id} has changed, and no longer has ${String(pattern)}.`);
          return text.replace(pattern, replacement);
        }, code);
        return { code: changed, map: null };
      },
    },
  };
}
