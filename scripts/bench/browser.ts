/** What a user waits for in Chromium: the opening page, a new design, a seek, and each frame. */
import type { Page } from '@playwright/test';
import { CHACHA_DESIGNS, requireDesign } from '../../web/core/catalogue.ts';
import { longMessageBytes } from './engine.ts';
import { against, percentile, printResults, round } from './report.ts';
import { withSite } from './site.ts';
import type { OpenPage } from './site.ts';

const LIMITS = { openingKilobytes: 500, firstFrameMs: 300, seekMs: 50, frameMs: 16 };
/** Of the other ciphers, one that is drawn and one that has only its block diagram. */
const DESIGNS = [...CHACHA_DESIGNS, ...['ascon-ti', 'aes-gcm-ti'].map(requireDesign)];
const SEEKS = 30;
const PLAY_MS = 5000;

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

async function openingPage(openPage: OpenPage): Promise<void> {
  const page = await openPage();
  const sizes: Promise<{ responseBodySize: number; responseHeadersSize: number }>[] = [];
  page.context().on('requestfinished', (request) => sizes.push(request.sizes()));
  await page.goto('', { waitUntil: 'networkidle' });
  await page.locator('[data-holds]').first().waitFor();
  const bytes = (await Promise.all(sizes)).reduce(
    (total, size) => total + size.responseBodySize + size.responseHeadersSize,
    0,
  );
  printResults('The opening page, gzip', {
    '#/': { requests: sizes.length, KB: against(bytes / 1000, LIMITS.openingKilobytes) },
  });
  await page.close();
}

async function responses(openPage: OpenPage): Promise<void> {
  const page = await openPage();
  const rows: Record<string, object> = {};
  for (const [index, design] of DESIGNS.entries()) {
    const { id } = design;
    // Starts from another design, so that this one's netlist has yet to be fetched.
    await page.goto(
      `#/architectures/${DESIGNS.at(index - 1)?.id}?zeros=${longMessageBytes(design)}`,
    );
    await page.reload();
    await page.locator('.architecture').waitFor();
    const firstFrameMs = await timeChange(page, 'Design', 'data-design', id);
    await page.getByTestId('readout').getByText(' of ').waitFor({ timeout: 120_000 });
    const last = Number(await page.getByRole('slider').getAttribute('max'));
    const seeks = [];
    for (let seek = 1; seek <= SEEKS; seek++) {
      seeks.push(
        await timeChange(
          page,
          'Cycle',
          'data-cycle',
          String(Math.floor(((seek * 0.618) % 1) * last)),
        ),
      );
      await page.waitForTimeout(100);
    }
    rows[id] = {
      'first frame, ms': against(firstFrameMs, LIMITS.firstFrameMs),
      'median seek, ms': round(percentile(seeks, 0.5)),
      'worst seek, ms': against(Math.max(...seeks), LIMITS.seekMs),
    };
  }
  printResults('With 64 KiB (masked: 1 KiB), from the control to the laid-out schematic', rows);
  await page.close();
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  /** Processor time, which leaves out any wait for a core. */
  tdur?: number;
}

/** The main thread's task time between one animation frame and the next. */
function frameCosts(events: TraceEvent[], clock: 'dur' | 'tdur'): number[] {
  const frames = events
    .filter(({ name }) => name === 'FireAnimationFrame')
    .sort((left, right) => left.ts - right.ts);
  const tasks = events.filter(
    ({ name, pid, tid }) => name === 'RunTask' && pid === frames[0]?.pid && tid === frames[0].tid,
  );
  const endOf = ({ ts, dur = 0 }: TraceEvent): number => ts + dur;
  return frames.slice(1).map(({ ts: end }, index) => {
    const inFrame = tasks.filter(
      (task) => endOf(task) > (frames[index]?.ts ?? end) && endOf(task) <= end,
    );
    return inFrame.reduce((total, task) => total + (task[clock] ?? 0), 0) / 1000;
  });
}

async function playback(openPage: OpenPage): Promise<void> {
  const rows: Record<string, object> = {};
  for (const id of ['pipe-21', 'unroll-20']) {
    for (const speed of [2, 60]) {
      const page = await openPage();
      await page.goto(`#/architectures/${id}?zeros=8192&speed=${speed}`, {
        waitUntil: 'networkidle',
      });
      const browser = page.context().browser();
      await browser?.startTracing(page, {
        categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
      });
      await page.keyboard.press(' ');
      await page.waitForTimeout(PLAY_MS);
      const { traceEvents } = JSON.parse(String(await browser?.stopTracing())) as {
        traceEvents: TraceEvent[];
      };
      const [elapsed, processor] = [
        frameCosts(traceEvents, 'dur'),
        frameCosts(traceEvents, 'tdur'),
      ];
      rows[`${id} at ${speed} cycles/s`] = {
        frames: elapsed.length,
        'median, ms': round(percentile(elapsed, 0.5)),
        '95%, ms': against(percentile(elapsed, 0.95), LIMITS.frameMs),
        '95%, processor ms': round(percentile(processor, 0.95)),
      };
      await page.close();
    }
  }
  printResults('Main-thread time of each frame while playing', rows);
}

export const BROWSER_BENCHMARKS = {
  opening: () => withSite(openingPage),
  playback: () => withSite(playback),
  response: () => withSite(responses),
};
