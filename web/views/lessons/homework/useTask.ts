import { useEffect, useRef, useState } from 'react';

export interface Task {
  /** Abandons any earlier work, as leaving the page does. */
  run: (work: (signal: AbortSignal) => unknown) => void;
  cancel: () => void;
  isBusy: boolean;
  failure?: string | undefined;
}

/** Work that a press starts, and whose failure is shown beside the button. */
export function useTask(): Task {
  const [state, setState] = useState<Pick<Task, 'isBusy' | 'failure'>>({ isBusy: false });
  const current = useRef<AbortController>(undefined);
  useEffect(() => () => current.current?.abort(), []);

  async function start(work: Parameters<Task['run']>[0]): Promise<void> {
    current.current?.abort();
    const { signal } = (current.current = new AbortController());
    setState({ isBusy: true });
    try {
      await work(signal);
      if (!signal.aborted) setState({ isBusy: false });
    } catch (error) {
      if (!signal.aborted) setState({ isBusy: false, failure: (error as Error).message });
    }
  }

  function cancel(): void {
    current.current?.abort();
    setState({ isBusy: false });
  }
  return { ...state, cancel, run: (work) => void start(work) };
}
