/** Under `npm run dev`, an edit to RTL, the catalogue or Rust makes the models again, and then reloads the page. */
import { sep } from 'node:path';
import type { Plugin } from 'vite';
import { inProject } from '../support/paths.ts';
import { run } from '../support/process.ts';

const SOURCES = ['hdl/rtl', 'hdl/catalogue', 'hdl/measured', 'wasm/crates', 'wasm/bindings'];
/** Editors keep files of their own beside these. */
const SOURCE_FILE = /\.(svh?|ts|json|rs|toml)$/;
/** An editor may write a file in several steps, and git changes many files at once. */
const SETTLE_MS = 100;

/** In a new process, since this one would keep the catalogue and the engine that it first imported. */
const buildModels = (): Promise<string> => run(process.execPath, ['scripts/run.js', 'models']);

export function rebuildOnEdit(
  folders: string[] = SOURCES.map((folder) => inProject(folder)),
  build: () => Promise<string> = buildModels,
): Plugin {
  const isSource = (file: string): boolean =>
    SOURCE_FILE.test(file) && folders.some((folder) => file.startsWith(folder + sep));
  let edits = 0;
  let builtEdits = 0;
  let queue = Promise.resolve();

  return {
    name: 'rebuild-on-edit',
    apply: (_, { command, mode }) => command === 'serve' && mode !== 'test',
    configureServer({ watcher, environments: { client }, config: { logger } }) {
      async function rebuild(edit: number): Promise<void> {
        await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
        if (edit < edits) return;
        logger.info('Rebuilding what the edit changed…', { timestamp: true });
        try {
          logger.info((await build()).trim());
          if (edit < edits) return;
          client.moduleGraph.invalidateAll();
          client.hot.send({ type: 'full-reload' });
        } catch (error) {
          const { message } = error as Error;
          logger.error(message);
          client.hot.send({ type: 'error', err: { message, stack: '' } });
        } finally {
          builtEdits = edit;
        }
      }
      watcher.add(folders).on('all', (_, file) => {
        if (!isSource(file)) return;
        const edit = ++edits;
        queue = queue.then(() => rebuild(edit));
      });
    },
    // Until the build ends, the page would get new source text with old netlists.
    hotUpdate: ({ file }) => (isSource(file) || builtEdits < edits ? [] : undefined),
  };
}
