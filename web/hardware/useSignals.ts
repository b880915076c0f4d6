import { useCallback } from 'react';
import type { SignalInfo } from '../../build/engine/engine.js';
import type { Design } from '../core/design.ts';
import { browserEngine } from '../core/simulation/browser.ts';
import { useLatest } from '../ui/useLatest.ts';

export type Signals = ReadonlyMap<string, SignalInfo>;

/** Every signal of a design, by name, once it is known. */
export function useSignals(design: Design): Signals | undefined {
  const loaded = useLatest(
    useCallback(async () => {
      const { signals } = await (await browserEngine()).outline(design);
      return { design, signals: new Map(signals.map((signal) => [signal.name, signal])) };
    }, [design]),
  );
  return loaded?.design === design ? loaded.signals : undefined;
}
