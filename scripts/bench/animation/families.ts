/** What `playback` and the seeks of `response` share: their designs, and the release beside today's site. */
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { hasOtherCipher } from '../../../hdl/catalogue/ciphers.ts';
import { requireDesign } from '../../../web/core/catalogue.ts';
import type { Design } from '../../../web/core/design.ts';
import { longMessageBytes } from '../engine.ts';
import { builtRelease } from '../release.ts';
import { withSite } from '../site.ts';
import type { OpenPage } from '../site.ts';

/** Of each kind of drawing, the design that changes most in a cycle. The last has only its block diagram. */
export const HEAVIEST = [
  'comb-4qr',
  'unroll-20',
  'pipe-21',
  'ti-4qr',
  'ti-prefix-4qr',
  'pfau-mem-x4',
  'pfau-pipe',
  'aead',
  'ascon-ti',
  'aes-gcm-ti',
].map(requireDesign);

/** The other ciphers came after the release. */
export const isInRelease = (design: Design): boolean => !hasOtherCipher(design);

export interface Sites {
  today: OpenPage;
  release: OpenPage;
}

export async function withBothSites(work: (sites: Sites) => Promise<void>): Promise<void> {
  const command = join(await builtRelease(), 'cli/chacha-lab.js');
  await withSite((today) => withSite((release) => work({ today, release }), command));
}

export function longRunOf(design: Design): string {
  return `#/architectures/${design.id}?zeros=${longMessageBytes(design)}`;
}

/** Waits until the whole run has been simulated. */
export async function simulated(page: Page): Promise<void> {
  await page.getByTestId('readout').getByText(' of ').waitFor({ timeout: 120_000 });
}
