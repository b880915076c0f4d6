/** The main thread's processor time in each frame of playback, today and in the release. */
import type { Page } from '@playwright/test';
import { requireDesign } from '../../../web/core/catalogue.ts';
import { RELEASE } from '../release.ts';
import { against, atLeast, percentile, printResults, round } from '../report.ts';
import type { OpenPage } from '../site.ts';
import { HEAVIEST, isInRelease, longRunOf, simulated, withBothSites } from './families.ts';

const FRAME_LIMIT_MS = 12;
const PLAY_MS = 5000;
const SPEED = 60;
/** Of the cycles played, the share that must reach the screen. */
const LEAST_SHOWN = 0.95;

interface Scene {
  name: string;
  address: string;
  inRelease: boolean;
  /** Cycles a second, if the schematic must show them all. */
  speed?: number;
}

const PIPELINE = longRunOf(requireDesign('pipe-21'));
const SCENES: Scene[] = [
  ...HEAVIEST.map((design) => ({
    name: design.id,
    address: `${longRunOf(design)}&speed=${SPEED}`,
    inRelease: isInRelease(design),
    speed: SPEED,
  })),
  {
    name: 'pipe-21, waveform',
    address: `${PIPELINE}&speed=${SPEED}&panel=waveform`,
    inRelease: true,
    speed: SPEED,
  },
  { name: 'pipe-21, 2 cycles/s', address: PIPELINE, inRelease: true },
  {
    name: 'Race, 50 cycles/s',
    address: '#/race?designs=comb-4qr,unroll-20,pipe-21,ti-4qr&by=cycle&speed=50',
    inRelease: true,
  },
  { name: 'Rounds, 100 steps/s', address: '#/rounds?mode=block&speed=100', inRelease: true },
];

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  /** Processor time, which leaves out any wait for a core. */
  tdur?: number;
}

/** The main thread's processor time between one animation frame and the next. */
function frameCosts(events: TraceEvent[]): number[] {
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
    return inFrame.reduce((total, task) => total + (task.tdur ?? 0), 0) / 1000;
  });
}

/** Plays, and counts the different cycles that the schematic takes up each second. */
async function play(page: Page): Promise<number> {
  await page.keyboard.press(' ');
  return page.evaluate(async (milliseconds) => {
    const cycles = new Set<string | null>();
    const schematic = document.querySelector('.architecture');
    if (schematic) {
      const observer = new MutationObserver(() => cycles.add(schematic.getAttribute('data-cycle')));
      observer.observe(schematic, { attributeFilter: ['data-cycle'] });
    }
    const start = performance.now();
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    return (1000 * cycles.size) / (performance.now() - start);
  }, PLAY_MS);
}

async function measure(
  openPage: OpenPage,
  { address }: Scene,
): Promise<{ costs: number[]; shown: number }> {
  const page = await openPage();
  await page.goto(address, { waitUntil: 'networkidle' });
  if (address.startsWith('#/architectures')) await simulated(page);
  else await page.locator('main:not(.playing) .figure').first().waitFor();
  const browser = page.context().browser();
  await browser?.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  const cyclesPerSecond = await play(page);
  // A run that had ended would have cheap frames.
  await page.getByRole('button', { name: 'Pause' }).waitFor({ timeout: 5000 });
  const { traceEvents } = JSON.parse(String(await browser?.stopTracing())) as {
    traceEvents: TraceEvent[];
  };
  await page.close();
  const costs = frameCosts(traceEvents);
  // A cycle that is replaced before the next frame is never seen.
  return { costs, shown: Math.min(cyclesPerSecond, (1000 * costs.length) / PLAY_MS) };
}

export function benchPlayback(): Promise<void> {
  return withBothSites(async ({ today, release }) => {
    const rows: Record<string, object> = {};
    for (const scene of SCENES) {
      const { costs, shown } = await measure(today, scene);
      const slow = percentile(costs, 0.95);
      const old = scene.inRelease && percentile((await measure(release, scene)).costs, 0.95);
      rows[scene.name] = {
        frames: costs.length,
        ...(scene.speed && { 'cycles shown/s': atLeast(shown, LEAST_SHOWN * scene.speed) }),
        'median, ms': round(percentile(costs, 0.5)),
        '95%, ms': against(slow, FRAME_LIMIT_MS),
        ...(old && { [`95% in ${RELEASE}, ms`]: round(old), 'times as fast': round(old / slow) }),
      };
    }
    printResults(
      `The main thread’s processor time in a frame, at ${SPEED} cycles a second unless given`,
      rows,
    );
  });
}
