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
