import type { Engines } from '../../../core/lessons/answers/context.ts';
import type { Solver } from '../../../core/lessons/homework/solve.ts';

/** The engines' code is large, so it loads only when an answer is needed. */
export async function inPage(signal: AbortSignal): Promise<{ engines: Engines; solve: Solver }> {
  const [{ browserEngines }, { solverOf }] = await Promise.all([
    import('../../../core/lessons/answers/browser.ts'),
    import('../../../core/lessons/homework/solve.ts'),
  ]);
  const engines = browserEngines(signal);
  return { engines, solve: solverOf(engines) };
}
