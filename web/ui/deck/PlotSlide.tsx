/** A slide whose figure is laid out in screen pixels, so that it fits a phone as it does a projector. */
import { SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDisplay, useMediaQuery } from '../display.ts';
import { Figure } from '../Figure.tsx';
import type { Box } from '../glyphs.tsx';
import { LINE_HEIGHT, Lines, linesOf } from '../plots/Lines.tsx';
import { PlotBox } from '../plots/PlotBox.tsx';
import { SlideBody } from './slide.tsx';
import './plotSlide.css';

export interface Canvas extends Box {
  /** Of the text. */
  size: number;
  /** Whether parts that would stand side by side must be stacked. */
  narrow: boolean;
}

export interface Slide {
  heading: string;
  /** Under the figure: how to read it. */
  note: string;
  /** Its numbers, for those who cannot see it. */
  description: string;
  controls?: ReactNode;
  readout?: string;
  /** Whether it has several parts, which need more height on a narrow screen. */
  stacked?: boolean;
  draw: (canvas: Canvas) => ReactNode;
}

interface PlotSlideProps {
  name: string;
  slide: Slide;
  /** Where its numbers come from. */
  source: string;
  busy: boolean;
  /** These follow the slide's own. */
  controls: ReactNode;
  /** Leads to the view's main screen. */
  skip: { label: string; go: () => void };
}

const LARGEST_TEXT = 22;

export function PlotSlide({
  name,
  slide,
  source,
  busy,
  controls,
  skip,
}: PlotSlideProps): ReactNode {
  const { heading, note, description, draw } = slide;
  const { labelSize } = useDisplay();
  const narrow = useMediaQuery(`(width < ${50 * labelSize}px)`);
  return (
    <SlideBody
      className="plot-slide"
      provenance={['simulated']}
      busy={busy}
      controls={
        <>
          {slide.controls}
          {controls}
        </>
      }
      aside={
        <button type="button" aria-label={skip.label} onClick={skip.go}>
          {narrow ? 'Skip' : skip.label} <SkipForward />
        </button>
      }
    >
      <div className="scene-picture">
        <PlotBox minHeight={(narrow ? (slide.stacked ? 36 : 29) : 19) * labelSize}>
          {({ width, height }) => {
            const roomy = Math.floor(Math.min(width / 66, height / 24, LARGEST_TEXT));
            const size = Math.max(labelSize, roomy);
            const lines = linesOf(note, width, size);
            const above = height - lines.length * LINE_HEIGHT * size - 4;
            return (
              <Figure
                {...{ name, width, height }}
                caption={`${heading} ${source}`}
                description={`${heading} ${description} ${note}`}
              >
                <g className="plot" fontSize={size}>
                  {draw({ x: 0, y: 0, width, height: above - 4, size, narrow })}
                  <Lines className="soft" lines={lines} y={above} size={size} />
                </g>
              </Figure>
            );
          }}
        </PlotBox>
      </div>
    </SlideBody>
  );
}

/** Two boxes side by side, or stacked on a narrow screen. The first gets `share` of the room. */
export function split(canvas: Canvas, share: number): [Box, Box] {
  const { x, y, width, height, size, narrow } = canvas;
  if (narrow) {
    const upper = height / 2;
    return [
      { x, y, width, height: upper },
      { x, y: y + upper + size, width, height: upper - size },
    ];
  }
  const [left, gap] = [width * share, 2.5 * size];
  return [
    { x, y, width: left, height },
    { x: x + left + gap, y, width: width - left - gap, height },
  ];
}
