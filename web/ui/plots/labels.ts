/** Fitting text into figures that are laid out in screen pixels. */
import { format } from 'd3-format';
import { printable } from '../../core/text/printable.ts';
import type { Scale } from './viewport.ts';

const EM_PER_CHARACTER = 0.53;
let ruler: OffscreenCanvasRenderingContext2D | null | undefined;

/** Never less than an average text's width, since the font may not have arrived yet. */
export function textWidth(text: string, size: number): number {
  ruler ??= new OffscreenCanvas(1, 1).getContext('2d');
  if (ruler) ruler.font = `600 ${size}px "Lab Sans", sans-serif`;
  return Math.max(ruler?.measureText(text).width ?? 0, 0.9 * EM_PER_CHARACTER * size * text.length);
}

/** Cuts out the middle, since file names differ at either end. */
export function shortened(text: string, width: number, size: number): string {
  const characters = Array.from(printable(text));
  let shown = characters.join('');
  for (let kept = Math.min(80, characters.length >> 1); kept > 1; kept--) {
    if (textWidth(shown, size) <= width) break;
    shown = `${characters.slice(0, kept).join('')}…${characters.slice(-kept).join('')}`;
  }
  return shown;
}

export interface Tick {
  value: number;
  text: string;
}

/** Round values, with as many digits as tell them apart, even on a large offset. */
export function ticksOf(scale: Scale, wanted: number): Tick[] {
  let values = scale.ticks(wanted);
  if (values.length < 2) values = scale.ticks(wanted + 2);
  const largest = Math.max(...values.map(Math.abs));
  const step = Math.abs((values[1] ?? 1) - (values[0] ?? 0));
  const decimals = Math.max(0, -Math.floor(Math.log10(step) + 1e-3));
  const plain = format(`,.${Math.min(20, decimals)}f`);
  const digits = Math.max(0, Math.ceil(Math.log10(largest / step)));
  const scientific = format(`.${Math.min(16, digits)}~e`);
  const write = plain(largest).length > scientific(largest + step).length + 2 ? scientific : plain;
  return values.map((value) => ({ value, text: value === 0 ? '0' : write(value) }));
}
