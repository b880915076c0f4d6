import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import compression from '@polka/compression';
import { Command } from 'commander';
import open from 'open';
import sirv from 'sirv';
import { PACKAGE_ROOT } from '../../web/core/package/node.ts';
import { POLICY } from '../../web/core/site/policy.ts';
import { lessonServer, serveMissing } from '../lessonServer.ts';
import { wholeNumber } from '../options.ts';
import { printLine, systemError } from '../output.ts';

const DEFAULT_PORT = 4173;
const LOOPBACK = '127.0.0.1';

function siteServer(lessonFolder: string | undefined): Server {
  const site = join(PACKAGE_ROOT, 'dist');
  if (!existsSync(join(site, 'index.html')))
    throw new Error('The site has not been built. Run `npm run build`.');
  const compress = compression({ mimes: /text|javascript|json|xml|wasm/ });
  // `dev` looks files up on each request, so a rebuild shows without a restart.
  const serveFile = sirv(site, { dev: true, etag: true, onNoMatch: serveMissing });
  const serveLessons = lessonFolder === undefined ? undefined : lessonServer(lessonFolder);
  return createServer((request, response) => {
    // The page's own copy of the policy does not bind its workers.
    response.setHeader('Content-Security-Policy', POLICY);
    compress(request, response, () => {
      if (!serveLessons?.(request, response)) serveFile(request, response);
    });
  });
}

/** Resolves with the site's address. Without a port it takes the default, or any if that is busy. */
async function listen(server: Server, host: string, port?: number): Promise<string> {
  try {
    await once(server.listen(port ?? DEFAULT_PORT, host), 'listening');
  } catch (error) {
    if (port === undefined && (error as NodeJS.ErrnoException).code === 'EADDRINUSE')
      return listen(server, host, 0);
    throw systemError(`listen on ${host}, port ${port ?? DEFAULT_PORT}`, error);
  }
  return `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the site')
    .option(
      '--port <N>',
      `port; 0 takes any (default: ${DEFAULT_PORT} if it is free)`,
      wholeNumber(0, 65535),
    )
    .option('--host [ADDRESS]', 'listen on this address, or on all, instead of loopback')
    .option('--lessons <FOLDER>', 'also list the lesson files in this folder')
    .option('--open', 'open the site in a browser')
    .action(
      async (options: { port?: number; host?: string | true; open?: true; lessons?: string }) => {
        const host = options.host === true ? '0.0.0.0' : (options.host ?? LOOPBACK);
        const address = await listen(siteServer(options.lessons), host, options.port);
        printLine(`ChaCha Lab is at ${address} (Ctrl+C stops it)`);
        // With no browser to open, the address above is still there to use.
        if (options.open) await open(address).catch(() => undefined);
      },
    );
}
