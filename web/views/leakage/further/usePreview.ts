import { useEffect, useMemo, useState } from 'react';
import { previewCapture } from '../../../core/runner/browser.ts';
import type { StepsPreview } from '../../../core/statistics/preview.ts';
import type { Selection } from '../../../core/statistics/result.ts';
import { chosenPlan } from '../../../core/statistics/selection.ts';
import type { Plan } from '../../../core/statistics/steps.ts';
import type { TestSetup } from '../session/record.ts';

/** Long enough that typing a number does not read the files for each digit. */
const DEBOUNCE_MS = 150;

export interface Previewed {
  /** What the steps leave, unless they do not fit. */
  plan: Plan | undefined;
  problem: Error | undefined;
  /** The latest that could be made. It is of earlier steps until `isCurrent`. */
  preview: StepsPreview | undefined;
  isCurrent: boolean;
}

/** Some of the capture's traces, after its steps as they are now. */
export function usePreview({ capture, settings }: TestSetup): Previewed {
  const { samples, traces, align, steps, sampleRate } = settings;
  const selection = useMemo<Selection>(
    () => ({ samples, traces, align, steps, sampleRate }),
    [samples, traces, align, steps, sampleRate],
  );
  const planned = useMemo(() => {
    try {
      return { plan: chosenPlan(capture, selection) };
    } catch (error) {
      return { problem: error as Error };
    }
  }, [capture, selection]);
  const [made, setMade] = useState<{ of?: Selection; preview?: StepsPreview; failure?: Error }>({});

  useEffect(() => {
    if (!planned.plan) return;
    const controller = new AbortController();
    const timer = setTimeout(() => {
      previewCapture({ capture, selection }, controller.signal).then(
        (preview) => setMade({ of: selection, preview }),
        (error: unknown) =>
          controller.signal.aborted ||
          setMade(({ preview }) => ({ of: selection, preview, failure: error as Error })),
      );
    }, DEBOUNCE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [capture, selection, planned]);

  const failure = made.of === selection ? made.failure : undefined;
  return {
    plan: planned.plan,
    problem: planned.problem ?? failure,
    preview: made.preview,
    isCurrent: made.of === selection && !failure,
  };
}
