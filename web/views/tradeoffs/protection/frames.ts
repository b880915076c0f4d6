/** The scene's three parts, their pictures, and the order in which a clicker shows them. */
import { PREFIX, RIPPLE, SBOXES } from './circuits.ts';

export const PARTS = [
  ['paper', 'The paper'],
  ['rebuilt', 'Our rebuild'],
  ['together', 'One FPGA'],
] as const;
export type Part = (typeof PARTS)[number][0];

const LABELS = {
  map: 'Map',
  cycles: 'Cycles',
  area: 'Area',
  clock: 'Clock',
  throughput: 'Throughput',
  efficiency: 'Per area',
  power: 'Power',
  energy: 'Energy',
  depth: 'Why?',
  table: 'Table',
};
export type Show = keyof typeof LABELS;
export const SHOWS = Object.keys(LABELS) as Show[];

const LEFT_OUT: Record<Part, Show[]> = {
  paper: ['cycles', 'clock'],
  rebuilt: ['depth'],
  together: ['cycles', 'depth'],
};

export function picturesOf(part: Part): (readonly [Show, string])[] {
  return SHOWS.filter((show) => !LEFT_OUT[part].includes(show)).map((show) => [
    show,
    part === 'rebuilt' && show === 'map' ? 'Overall' : LABELS[show],
  ]);
}

export interface Frame {
  part: Part;
  show: Show;
  layer: number;
}

/** A link that asks for a picture which its part lacks gets the first part that has it. */
export function partWith(show: Show, wanted: Part): Part {
  const parts = [wanted, ...PARTS.map(([part]) => part)];
  return parts.find((part) => !LEFT_OUT[part].includes(show)) ?? wanted;
}

/** A picture's last layer. Another part shows the same picture if it has it, and else its first. */
export function frameOf(part: Part, show: Show): Frame {
  return { part, show: LEFT_OUT[part].includes(show) ? 'map' : show, layer: RIPPLE.layers };
}

/** Each picture, and in the depth picture, the question and each circuit's last layer. */
const STOPS: Frame[] = PARTS.flatMap(([part]) =>
  picturesOf(part).flatMap(([show]) =>
    (show === 'depth' ? [0, SBOXES.layers, PREFIX.layers, RIPPLE.layers] : [RIPPLE.layers]).map(
      (layer) => ({ part, show, layer }),
    ),
  ),
);

function positionOf({ part, show, layer }: Frame): number {
  const picture = PARTS.findIndex(([each]) => each === part) * SHOWS.length + SHOWS.indexOf(show);
  return picture * (RIPPLE.layers + 1) + (show === 'depth' ? layer : 0);
}

export function stopAfter(frame: Frame): Frame | undefined {
  return STOPS.find((stop) => positionOf(stop) > positionOf(frame));
}

export function stopBefore(frame: Frame): Frame | undefined {
  return STOPS.findLast((stop) => positionOf(stop) < positionOf(frame));
}
