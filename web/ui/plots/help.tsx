/** What the views' help says of a plot of t. */
import type { ReactNode } from 'react';
import type { KeyEntry, LegendEntry } from '../help/help.ts';
import { CurveMark, Mark } from '../help/marks.tsx';
import { SWATCHES } from './Legend.tsx';
import './plots.css';

function swatch(name: keyof typeof SWATCHES): ReactNode {
  return (
    <Mark>
      <g className="plot" transform="translate(10 16) scale(2 1.4)">
        {SWATCHES[name]}
      </g>
    </Mark>
  );
}

export const BAND = swatch('band');
export const THRESHOLD = swatch('corrected');

export const CLASSES_LEGEND: LegendEntry[] = [
  [swatch('fixed'), 'The fixed class: traces that all have the same input'],
  [swatch('random'), 'The random class: traces that each have a new input'],
];

export const T_LEGEND: LegendEntry[] = [
  [<CurveMark tone="tone-ink" />, 't: the gap between the two classes, divided by its uncertainty'],
  [BAND, 'The band of ±4.5, which chance alone seldom leaves'],
  [<CurveMark tone="tone-accent" />, 't beyond the band'],
  [THRESHOLD, 'A stricter threshold, since a long trace gives chance more tries'],
  [swatch('confirmed'), 'A leak that both halves of the traces show'],
];

/** The keys of a `SampleBar`, whose step is one `unit`. */
export function plotKeys(unit: string): KeyEntry[] {
  return [
    [['→', '←'], `Next or previous ${unit}`],
    [['Page Down', 'Space'], 'Next spike'],
    [['Page Up'], 'Previous spike'],
    [['+', '−'], 'Zoom in or out'],
    [['Shift →', 'Shift ←'], 'Pan'],
    [['0'], 'Show the whole trace'],
  ];
}
