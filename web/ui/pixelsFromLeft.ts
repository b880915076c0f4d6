/** A pointer's place in a figure's own pixels. The editor's preview shows those smaller than they are. */
export function pixelsFromLeft(figure: SVGSVGElement, clientX: number): number {
  const { left, width } = figure.getBoundingClientRect();
  return ((clientX - left) * parseFloat(getComputedStyle(figure).width)) / width;
}
