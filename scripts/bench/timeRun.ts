import type { Locator } from '@playwright/test';

export interface RunTiming {
  seconds: number;
  /** The longest time for which the page could not respond to input. */
  longestTaskMs: number;
}

/** From the press of a button until the page shows the readout of a finished result. */
export function timeRun(button: Locator): Promise<RunTiming> {
  return button.evaluate(async (element: HTMLElement) => {
    let longestTaskMs = 0;
    new PerformanceObserver((tasks) => {
      longestTaskMs = Math.max(
        longestTaskMs,
        ...tasks.getEntries().map(({ duration }) => duration),
      );
    }).observe({ type: 'longtask' });
    const finished = new Promise((resolve, reject) => {
      new MutationObserver(() => {
        const alert = document.querySelector('[role=alert]');
        if (alert) reject(new Error(alert.textContent));
        if (document.querySelector('[data-testid=readout]')) resolve(undefined);
      }).observe(document.body, { subtree: true, childList: true });
    });
    const start = performance.now();
    element.click();
    await finished;
    return { seconds: (performance.now() - start) / 1000, longestTaskMs };
  });
}
