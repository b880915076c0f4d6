/**
 * The outline of a `rect` with this `rx`, to follow a move to its top left corner. Many boxes then
 * make one path, which the browser restyles and paints as one element.
 */
export function roundedOutline(width: number, height: number, radius: number): string {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const arc = (dx: number, dy: number): string =>
    `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  return `m${radius} 0h${across}${arc(1, 1)}v${down}${arc(-1, 1)}h${-across}${arc(-1, -1)}v${-down}${arc(1, -1)}z`;
}
