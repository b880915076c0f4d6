import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { rebuildOnEdit } from './rebuildOnEdit.ts';

const WAIT = { timeout: 20_000 };

test('an edit is built before the page reloads, and a failed build is shown until it is mended', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'chacha-dev-'));
  const [rtl, root] = [join(folder, 'rtl'), join(folder, 'site')];
  for (const path of [rtl, root]) mkdirSync(path);
  const edit = (text) => writeFileSync(join(rtl, 'core.sv'), text);
  const build = async () => {
    const text = readFileSync(join(rtl, 'core.sv'), 'utf8');
    if (text === 'broken') throw new Error('core.sv:1: error');
    writeFileSync(join(root, 'model.js'), `export default '${text}';`);
    return '';
  };
  edit('first');
  await build();
  const server = await createServer({
    root,
    mode: 'development',
    configFile: false,
    logLevel: 'silent',
    server: { middlewareMode: true, ws: false },
    plugins: [rebuildOnEdit([rtl], build)],
  });
  onTestFinished(async () => {
    await server.close();
    rmSync(folder, { recursive: true });
  });
  const { client } = server.environments;
  const sent = vi.spyOn(client.hot, 'send');
  const served = async () => (await client.transformRequest('/model.js')).code;
  expect(await served()).toContain('first');
  await vi.waitFor(() => expect(server.watcher.getWatched()[rtl]).toEqual(['core.sv']), WAIT);

  edit('broken');
  const failure = { type: 'error', err: { message: 'core.sv:1: error', stack: '' } };
  await vi.waitFor(() => expect(sent).toHaveBeenCalledWith(failure), WAIT);
  expect(sent).not.toHaveBeenCalledWith({ type: 'full-reload' });

  edit('second');
  await vi.waitFor(() => expect(sent).toHaveBeenCalledWith({ type: 'full-reload' }), WAIT);
  expect(await served()).toContain('second');
});
