/** Readies a bundled site for any static host: its policy, its version and its service worker. */
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { POLICY } from '../../web/core/site/policy.ts';
import { LESSON_FOLDER, PAGE, SERVICE_WORKER, VERSION_META } from '../../web/core/site/release.ts';
import type { Release } from '../../web/core/site/release.ts';
import { filesUnder, inProject } from '../support/paths.ts';

const CHARSET = /<meta charset[^>]*>/;
const VERSION = new RegExp(`(?<=${VERSION_META}" content=")\\w*`);

/** The style sheet hides it, and is refused wherever the scripts are. */
const UNSTARTED =
  '<p class="unstarted">ChaCha Lab could not start. It must come from a web server, not from a file, ' +
  'and a sandboxed frame needs <code>allow-scripts allow-same-origin</code>.</p>';

function rewritePage(site: string, pattern: RegExp, replacement: string): void {
  const html = readFileSync(join(site, PAGE), 'utf8');
  if (!pattern.test(html)) throw new Error(`${PAGE} has nothing that matches ${String(pattern)}.`);
  writeFileSync(join(site, PAGE), html.replace(pattern, replacement));
}

function digest(content: string | Uint8Array, encoding: 'hex' | 'base64'): string {
  return createHash('sha256').update(content).digest(encoding);
}

/** Not in the page's source, because the development server needs inline scripts and styles. */
export function finishPage(site: string): void {
  const tags = [
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    `<meta name="${VERSION_META}" content="" />`,
  ];
  rewritePage(site, CHARSET, ['$&', ...tags].join('\n    '));
  rewritePage(site, /<div id="root">/, `$&${UNSTARTED}`);
}

function releaseOf(site: string): Release {
  const files = Object.fromEntries(
    filesUnder(site)
      .map((file) => relative(site, file))
      // Many servers refuse hidden files, and one refusal would stop the whole copy.
      .filter((path) => path !== PAGE && path !== SERVICE_WORKER && !/(^|\/)\./.test(path))
      // A host edits these, and the page keeps its own copies.
      .filter((path) => !path.startsWith(LESSON_FOLDER))
      // The workbench saves these on request.
      .filter((path) => !path.endsWith('.yosys'))
      .map((path) => [path, `sha256-${digest(readFileSync(join(site, path)), 'base64')}`]),
  );
  const page = readFileSync(join(site, PAGE), 'utf8').replace(VERSION, '');
  return { version: digest(JSON.stringify([page, files]), 'hex').slice(0, 16), files };
}

export async function addServiceWorker(site: string): Promise<void> {
  const release = releaseOf(site);
  rewritePage(site, VERSION, release.version);
  const { build } = await import('vite');
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { RELEASE: JSON.stringify(release) },
    build: {
      outDir: site,
      emptyOutDir: false,
      target: 'es2022',
      rolldownOptions: {
        input: inProject('web/app/hosting/serviceWorker.ts'),
        output: { format: 'iife', entryFileNames: SERVICE_WORKER },
      },
    },
  });
}
