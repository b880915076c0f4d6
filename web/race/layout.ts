/** Where the race's parts go. Units are those of an 18-unit label. */
import type { Design } from '../../hdl/catalogue.ts';
import type { Size } from '../ui/useSize.ts';
import { miniatureHeight } from './miniatures.tsx';
import { rankingsHeight } from './Rankings.tsx';

export const CLOCK_WIDTH = 236;
export const TRACK_HEIGHT = 28;
export const LEGEND_HEIGHT = 28;
const STATUS_WIDTH = 190;
const GUTTER = 26;
const SUMMARY_HEIGHT = 92;
const LANE_PADDING = 10;
const MOST_SPARE = 70;
const SLIDE = { width: 1240, height: 592 };
const NARROWEST_WIDE = 1140;

export interface RaceLayout extends Size {
  /** Pixels to a unit. */
  scale: number;
  /** A lane's hardware goes under its clock and count, not between them. */
  stacked: boolean;
  laneHeight: number;
  /** From the top of a lane to its content. */
  inset: number;
  hardware: { x: number; y: number; width: number; height: number };
  rankingsY: number;
}

/** Fills the space, but grows taller sooner than let a label fall below `labelSize` pixels. */
export function raceLayout(space: Size, labelSize: number, designs: readonly Design[]): RaceLayout {
  const scale = Math.max(
    labelSize / 18,
    Math.min(space.width / SLIDE.width, space.height / SLIDE.height),
  );
  const width = space.width / scale;
  const stacked = width < NARROWEST_WIDE;
  const row = stacked
    ? { x: 0, y: SUMMARY_HEIGHT, width }
    : { x: CLOCK_WIDTH + GUTTER, y: 0, width: width - CLOCK_WIDTH - GUTTER - STATUS_WIDTH };
  const hardware = {
    ...row,
    height: Math.max(...designs.map((design) => miniatureHeight(design, row.width))),
  };
  const content = hardware.y + hardware.height + TRACK_HEIGHT;
  const legend = (stacked ? 2 : 1) * LEGEND_HEIGHT;
  const rankings = rankingsHeight(width, designs.length);
  const spare = (space.height / scale - legend - rankings) / designs.length - content;
  const laneHeight =
    content + Math.max(LANE_PADDING * (stacked ? 2 : 1), Math.min(MOST_SPARE, spare));
  const rankingsY = legend + designs.length * laneHeight;
  return {
    scale,
    width,
    height: rankingsY + rankings,
    stacked,
    laneHeight,
    inset: (laneHeight - content) / 2,
    hardware,
    rankingsY,
  };
}
