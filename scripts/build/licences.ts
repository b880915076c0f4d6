/** Writes `licences.md`: the licence of every npm package and Rust crate whose code is in the site. */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { inProject } from '../support/paths.ts';
import { run } from '../support/process.ts';
import { whenStale, writeFile } from '../support/steps.ts';

interface Library {
  name: string;
  version: string;
  license?: string;
}

interface Crate extends Library {
  manifest_path: string;
  /** Null for the project's own. */
  source: string | null;
}

export const CRATE_LICENCES = 'build/crateLicences.md';
const PACKAGE_FOLDER = /^\0?(.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+)[\\/]/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

function section({ name, version, license = 'see below' }: Library, folder: string): string {
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && LICENCE_FILE.test(file.name))
    .map((file) => file.name);
  // Where a library offers a choice of licences, MIT is the one taken.
  const mit = files.filter((file) => /\bmit\b/i.test(file));
  const texts = (mit.length > 0 ? mit : files).map((file) =>
    readFileSync(join(folder, file), 'utf8')
      .trim()
      .replace(/^(?=.)/gm, '    '),
  );
  return [`### ${name} ${version} (${license})`, ...texts].join('\n\n');
}

async function crateSections(): Promise<string[]> {
  const { tool } = await import('../toolchain/tools.ts');
  const cargo = async (...args: string[]): Promise<string> =>
    run(await tool('cargo'), [...args, '--quiet', '--locked'], { cwd: inProject('wasm') });
  const target = 'wasm32-unknown-unknown';
  const tree = await cargo('tree', `--target=${target}`, '-enormal,no-proc-macro', '--prefix=none');
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  const metadata = await cargo('metadata', '--format-version=1', `--filter-platform=${target}`);
  return (JSON.parse(metadata) as { packages: Crate[] }).packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => section(crate, dirname(crate.manifest_path)));
}

export async function buildCrateLicences(): Promise<void> {
  const inputs = ['wasm/Cargo.lock', 'scripts/build/licences.ts'];
  await whenStale({ name: 'crate-licences', inputs, outputs: [CRATE_LICENCES] }, async () =>
    writeFile(CRATE_LICENCES, (await crateSections()).join('\n\n')),
  );
}

/** Vite's own list leaves out workers. They are bundled before the page, so this has theirs too. */
const packageFolders = new Set<string>();

export function licences(bundle: 'page' | 'worker'): Plugin {
  return {
    name: 'licences',
    apply: 'build',
    generateBundle() {
      for (const id of this.getModuleIds()) {
        const folder = PACKAGE_FOLDER.exec(id)?.[1];
        if (folder) packageFolders.add(folder);
      }
      if (bundle === 'worker') return;
      const packages = [...packageFolders].sort().map((folder) => {
        const manifest = readFileSync(join(folder, 'package.json'), 'utf8');
        return section(JSON.parse(manifest) as Library, folder);
      });
      const parts = [
        '# Licences',
        'ChaCha Lab includes these libraries and fonts.',
        '## npm packages',
        ...packages,
        '## Rust crates',
        readFileSync(inProject(CRATE_LICENCES), 'utf8'),
      ];
      this.emitFile({ type: 'asset', fileName: 'licences.md', source: `${parts.join('\n\n')}\n` });
    },
  };
}
