import { useDisplay } from '../ui/display.ts';
import type { Direction } from '../ui/Transport.tsx';
import { useClaimedKeys } from '../ui/useKeys.ts';

/** Some clickers send arrows, so when presenting those move the lesson too, instead of its view. */
export function useClicker(click: (direction: Direction) => void): void {
  const { presenting } = useDisplay();
  const [forward, back] = [(): void => click(1), (): void => click(-1)];
  useClaimedKeys({
    PageDown: forward,
    PageUp: back,
    ...(presenting && { ArrowRight: forward, ArrowLeft: back }),
  });
}
