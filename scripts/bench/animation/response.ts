/** What a user waits for after choosing a design, and after a far seek. */
import type { Page } from '@playwright/test';
import { CHACHA_DESIGNS, requireDesign } from '../../../web/core/catalogue.ts';
import type { Design } from '../../../web/core/design.ts';
import { longMessageBytes } from '../engine.ts';
import { RELEASE } from '../release.ts';
import { against, percentile, printResults, round } from '../report.ts';
import type { OpenPage } from '../site.ts';
import { HEAVIEST, isInRelease, longRunOf, simulated, withBothSites } from './families.ts';
import type { Sites } from './families.ts';

const LIMITS = { firstFrameMs: 300, seekMs: 50 };
/** Of the other ciphers, one that is drawn and one that has only its block diagram. */
const DESIGNS = [...CHACHA_DESIGNS, ...['ascon-ti', 'aes-gcm-ti'].map(requireDesign)];
const SEEKS = 30;

/** Sets a control as a user would, and times it until the schematic shows the result. */
function timeChange(
  page: Page,
  control: string,
  attribute: string,
  value: string,
): Promise<number> {
  return page.evaluate(
    async ([control = '', attribute = '', value = '']) => {
      const element = document.querySelector(`[aria-label=${control}]`);
      if (!element) throw new Error(`There is no ${control} control.`);
      const shown = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!document.querySelector(`.architecture[${attribute}="${value}"]`)) return;
          observer.disconnect();
          resolve(document.body.getBoundingClientRect());
        });
        observer.observe(document.body, {
          subtree: true,
          childList: true,
          attributeFilter: [attribute],
        });
      });
      const start = performance.now();
      Reflect.set(Object.getPrototypeOf(element) as object, 'value', value, element);
      element.dispatchEvent(new Event('change', { bubbles: true }));
      await shown;
      return performance.now() - start;
    },
    [control, attribute, value],
  );
}

async function firstFrames(openPage: OpenPage): Promise<void> {
  const page = await openPage();
  const rows: Record<string, object> = {};
  for (const [index, design] of DESIGNS.entries()) {
    // Starts from another design, so that this one's netlist has yet to be fetched.
    await page.goto(
      `#/architectures/${DESIGNS.at(index - 1)?.id}?zeros=${longMessageBytes(design)}`,
    );
    await page.reload();
    await page.locator('.architecture').waitFor();
    const firstFrameMs = await timeChange(page, 'Design', 'data-design', design.id);
    rows[design.id] = { 'first frame, ms': against(firstFrameMs, LIMITS.firstFrameMs) };
  }
  printResults(
    'With 64 KiB (masked: 1 KiB), from choosing a design to its laid-out schematic',
    rows,
  );
  await page.close();
}

async function timeSeeks(openPage: OpenPage, design: Design): Promise<number[]> {
  const page = await openPage();
  await page.goto(longRunOf(design), { waitUntil: 'networkidle' });
  await simulated(page);
  const last = Number(await page.getByRole('slider').getAttribute('max'));
  const times = [];
  for (let seek = 1; seek <= SEEKS; seek++) {
    await page.waitForTimeout(100);
    const cycle = Math.floor(((seek * 0.618) % 1) * last);
    times.push(await timeChange(page, 'Cycle', 'data-cycle', String(cycle)));
  }
  await page.close();
  return times;
}

async function seeks({ today, release }: Sites): Promise<void> {
  const rows: Record<string, object> = {};
  for (const design of HEAVIEST) {
    const times = await timeSeeks(today, design);
    const old = isInRelease(design) && (await timeSeeks(release, design));
    const [median, worst] = [percentile(times, 0.5), Math.max(...times)];
    rows[design.id] = {
      'median, ms': round(median),
      'worst, ms': against(worst, LIMITS.seekMs),
      ...(old && {
        [`worst in ${RELEASE}, ms`]: round(Math.max(...old)),
        'worst, times as fast': round(Math.max(...old) / worst),
        'median, times as fast': round(percentile(old, 0.5) / median),
      }),
    };
  }
  printResults(`${SEEKS} far seeks, from the slider to the laid-out schematic`, rows);
}

export function benchResponse(): Promise<void> {
  return withBothSites(async (sites) => {
    await firstFrames(sites.today);
    await seeks(sites);
  });
}
