import { ChevronLeft, ChevronRight } from 'lucide-react';
import { memo, useEffect, useState } from 'react';
import type { ReactNode, RefObject } from 'react';

/** A press moves the figure by this share of what is in view. */
const STRIDE = 0.7;
/** A subject this near the middle, as a share of what is in view, needs no move. */
const NEAR_MIDDLE = 0.15;

type Hidden = 'nothing' | 'left' | 'right' | 'both';

const HINTS = {
  left: 'There is more to the left.',
  right: 'There is more to the right.',
  both: 'There is more on both sides.',
};

function hiddenPart({ scrollLeft, scrollWidth, clientWidth }: HTMLElement): Hidden {
  const right = scrollLeft + clientWidth < scrollWidth - 1;
  if (scrollLeft > 1) return right ? 'both' : 'left';
  return right ? 'right' : 'nothing';
}

interface PanBarProps {
  figure: RefObject<HTMLElement | null>;
  /** Where the part under discussion is, as a share of the figure's width. */
  subject: number | undefined;
}

/** Shown under a figure that is wider than the screen. It says so, pans it, and keeps its subject in view. */
export const PanBar = memo(function PanBar({ figure, subject }: PanBarProps): ReactNode {
  const [hidden, setHidden] = useState<Hidden>('nothing');
  const pans = hidden !== 'nothing';

  useEffect(() => {
    const element = figure.current;
    if (!element) return;
    const look = (): void => setHidden(hiddenPart(element));
    const observer = new ResizeObserver(look);
    observer.observe(element);
    element.addEventListener('scroll', look);
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', look);
    };
  }, [figure]);

  useEffect(() => {
    const element = figure.current;
    if (!element || !pans || subject === undefined) return;
    const left = subject * element.scrollWidth - element.clientWidth / 2;
    if (Math.abs(left - element.scrollLeft) > NEAR_MIDDLE * element.clientWidth)
      element.scrollTo({ left });
  }, [figure, pans, subject]);

  if (!pans) return null;
  const pan = (direction: 1 | -1): void =>
    figure.current?.scrollBy({ left: direction * STRIDE * figure.current.clientWidth });
  return (
    <div className="pan-bar">
      <button
        type="button"
        className="icon"
        aria-label="Pan left"
        disabled={hidden === 'right'}
        onClick={() => pan(-1)}
      >
        <ChevronLeft />
      </button>
      {HINTS[hidden]}
      <button
        type="button"
        className="icon"
        aria-label="Pan right"
        disabled={hidden === 'left'}
        onClick={() => pan(1)}
      >
        <ChevronRight />
      </button>
    </div>
  );
});
