import type { Design } from '../core/design.ts';
import { heldText } from '../core/design.ts';
import { ViewLoadError } from '../ui/ViewBoundary.tsx';

const SOURCES = import.meta.glob<string>('../../hdl/rtl/**/*.sv', {
  query: '?raw',
  import: 'default',
});

/** Downloads a file of SystemVerilog, by its path in the project. */
export async function rtlText(file: string): Promise<string> {
  const text = await SOURCES[`../../${file}`]?.().catch(() => undefined);
  if (text === undefined)
    throw new ViewLoadError(`${file} could not be downloaded. Check the connection.`);
  return text;
}

/** One of a design's files, by the path that its netlist gives. */
export async function designText(design: Design, file: string): Promise<string> {
  return heldText(design, file) ?? rtlText(file);
}
