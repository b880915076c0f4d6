/** Where the race's parts go. Units are those of an 18-unit label. */
import type { Design } from '../../core/design.ts';
import { range } from '../../core/range.ts';
import type { Size } from '../../ui/useSize.ts';
import { miniatureHeight } from '../../hardware/miniature/Miniature.tsx';
import { rankingsHeight } from './Rankings.tsx';

export const CLOCK_WIDTH = 236;
const TRACK_HEIGHT = 28;
export const LEGEND_HEIGHT = 28;
const STATUS_WIDTH = 190;
const GUTTER = 26;
const SUMMARY_HEIGHT = 92;
const LANE_PADDING = 8;
const MOST_SPARE = 110;
/** The share of a lane's spare height that goes to its track, and to the gap above that. */
const TRACK_SHARE = 0.25;
const SLIDE = { width: 1240, height: 592 };
/** Below the first width, a lane's hardware goes under its clock if that fits. Below the second, it always does. */
const NARROWEST_ROOMY = 1140;
const NARROWEST_WIDE = 980;
const SCALE_STEP = 0.005;

export interface LaneLayout {
  y: number;
  /** From `y` to the lane's content. */
  inset: number;
  /** From the top of the hardware to the track. */
  trackY: number;
  trackHeight: number;
}

export interface RaceLayout extends Size {
  /** Pixels to a unit. */
  scale: number;
  /** A lane's hardware goes under its clock and count, not between them. */
  stacked: boolean;
  /** Within each lane's content. */
  hardware: { x: number; y: number; width: number };
  lanes: LaneLayout[];
  rankingsY: number;
}

/** Fills the space at this scale, and grows taller than it if it must. */
function layoutAt(
  scale: number,
  stacked: boolean,
  space: Size,
  designs: readonly Design[],
): RaceLayout {
  const width = space.width / scale;
  const hardware = stacked
    ? { x: 0, y: SUMMARY_HEIGHT, width }
    : { x: CLOCK_WIDTH + GUTTER, y: 0, width: width - CLOCK_WIDTH - GUTTER - STATUS_WIDTH };
  const miniatures = designs.map((design) => miniatureHeight(design, hardware.width));
  const legend = (stacked ? 2 : 1) * LEGEND_HEIGHT;
  const rankings = rankingsHeight(width, designs.length);
  const padding = LANE_PADDING * (stacked ? 2 : 1);
  const besidesMiniature = hardware.y + TRACK_HEIGHT + padding;
  const least = miniatures.reduce(
    (sum, height) => sum + height + besidesMiniature,
    legend + rankings,
  );
  const spare = Math.max(0, Math.min(MOST_SPARE, (space.height / scale - least) / designs.length));

  let y = legend;
  const lanes = miniatures.map((height) => {
    const grown = spare * TRACK_SHARE;
    const lane = {
      y,
      inset: (padding + spare) / 2 - grown,
      trackY: height + grown,
      trackHeight: TRACK_HEIGHT + grown,
    };
    y += height + besidesMiniature + spare;
    return lane;
  });
  return { scale, width, height: y + rankings, stacked, hardware, lanes, rankingsY: y };
}

/**
 * The largest layout that fits, down to the `least` scale. Failing that, a wide space scrolls as
 * little as it can, and a narrow one keeps its `usual` scale.
 */
export function raceLayout(
  space: Size,
  { least, usual }: { least: number; usual: number },
  designs: readonly Design[],
): RaceLayout {
  const largest = Math.max(usual, Math.min(space.width / SLIDE.width, space.height / SLIDE.height));
  const steps = range(Math.max(0, Math.floor((largest - least) / SCALE_STEP)));
  for (const scale of [...steps.map((step) => largest - step * SCALE_STEP), least]) {
    const width = space.width / scale;
    const stackings = [
      ...(width < NARROWEST_ROOMY && scale >= usual ? [true] : []),
      ...(width >= NARROWEST_WIDE ? [false] : []),
    ];
    const fitting = stackings
      .map((stacked) => layoutAt(scale, stacked, space, designs))
      .find(({ height }) => Math.round(height * scale) <= space.height);
    if (fitting) return fitting;
  }
  return space.width / least >= NARROWEST_WIDE
    ? layoutAt(least, false, space, designs)
    : layoutAt(usual, true, space, designs);
}
