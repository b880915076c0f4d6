/** A static server that knows nothing of the site, and later releases of the site to put on it. */
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { addServiceWorker } from '../../scripts/build/hosting.ts';
import { inProject } from '../../scripts/support/paths.ts';
import { test as base } from './support.ts';

export const DIST = inProject('dist');

/** Like many servers, it has no MIME type for WebAssembly. */
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

async function startHost() {
  const host = {
    /** Folders by the path that they are served at. The longest match wins. */
    mounts: { '/course/lab/': DIST },
    headers: {},
    requests: [],
    /** Returns true if it has dealt with the request. */
    intercept: undefined,
    unplug: () => (host.intercept = (request) => request.socket.destroy()),
    plugIn: () => (host.intercept = undefined),
  };
  const server = createServer(async (request, response) => {
    const path = request.url.replace(/\?.*/, '').replace(/\/$/, '/index.html');
    if (host.intercept?.(request, response)) return;
    host.requests.push(path);
    const mount = Object.keys(host.mounts)
      .sort()
      .findLast((prefix) => path.startsWith(prefix));
    const file = mount && join(host.mounts[mount], path.slice(mount.length));
    const content = file && (await readFile(file).catch(() => undefined));
    response.writeHead(content ? 200 : 404, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
      // So that the browser's own cache cannot stand in for the saved copy.
      'cache-control': 'no-store',
      ...host.headers,
    });
    response.end(content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const stop = () => server.close().closeAllConnections();
  return Object.assign(host, { origin, url: `${origin}/course/lab/`, stop });
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from this pattern.
  host: async ({}, provide) => {
    const host = await startHost();
    await provide(host);
    host.stop();
  },
});

/** A release in which every script, style sheet and WebAssembly module has a name ending in `mark`. */
export async function laterRelease(mark) {
  const site = test.info().outputPath(mark);
  cpSync(DIST, site, { recursive: true });
  const assets = readdirSync(join(site, 'assets'));
  const changed = new Set(assets.filter((name) => /\.(js|css|wasm)$/.test(name)));
  const renamed = (name) => (changed.has(name) ? name.replace(/\.\w+$/, `-${mark}$&`) : name);
  for (const path of ['index.html', ...[...changed].map((name) => `assets/${name}`)]) {
    const file = join(site, path);
    if (!/\.wasm$|hdf5_util/.test(path))
      writeFileSync(
        file,
        readFileSync(file, 'utf8').replace(/(?<=[/"'`])[\w.-]+\.(js|css|wasm)\b/g, renamed),
      );
    renameSync(file, file.replace(/[^/]+$/, renamed));
  }
  await addServiceWorker(site);
  return site;
}
