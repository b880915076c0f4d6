/** The units that headings give. Oscilloscopes change between mV and V with the range. */

const GAINS: Record<string, number> = {
  '': 1,
  k: 1e3,
  m: 1e-3,
  milli: 1e-3,
  u: 1e-6,
  μ: 1e-6,
  micro: 1e-6,
  n: 1e-9,
  p: 1e-12,
};
const UNIT = /^(.{0,5}?) ?(v|volts?|a|amps?|amperes?|w|watts?)(?:pp|rms|dc|ac)?$/i;
/**
 * A unit without brackets must not be a word or a channel letter: `CH1_mV`, but not `Channel A`.
 */
const ENDING = /[\s_/]((?:[kmunpμ]|\ufffd+)[VAW]|V|[mu]v|(?:[mμ\ufffd]|milli|micro)?[Vv]olts?)$/;
const BRACKETED = /\s*[([]([^()[\]]*)[)\]]/g;

export interface Scale {
  /** Undefined if a character of the unit could not be decoded. */
  gain: number | undefined;
  unit?: string;
}

export const isUnit = (cell: string): boolean =>
  /^([([].*[)\]]|(milli|micro|[mµμunpk\ufffd]|\ufffd\ufffd)?(v|volts?|a|s|w)|seconds?|sequence|units?|a\.u\.|-)?$/i.test(
    cell,
  );

function scaleNamed(text: string): Scale | undefined {
  const [, prefix = '', base] = UNIT.exec(text) ?? [];
  if (!base) return undefined;
  const unit = base.charAt(0).toUpperCase();
  if (prefix.includes('\ufffd')) return { gain: undefined, unit };
  const gain = GAINS[prefix.length > 1 ? prefix.toLowerCase() : prefix];
  if (gain !== undefined) return { gain, unit };
  // Such as dBV or MV: a unit of its own, which is never joined with volts.
  return /^[VAW]$/.test(base) ? { gain: 1, unit: text } : undefined;
}

/** From a column's cell in the row of units, or else from its heading. */
export function scaleOf(heading: string, unitCell = ''): Scale {
  // A wide table has a plain heading for every sample.
  if (unitCell === '' && /^\w*\d$|^$/.test(heading)) return { gain: 1 };
  const spellings = [unitCell, heading].flatMap((caption, at) => {
    const text = caption.slice(0, 200).normalize('NFKC');
    const bracketed = Array.from(text.matchAll(BRACKETED), ([, inner = '']) => inner.trim());
    const isWhole = isUnit(text) && (at === 0 || text.length > 1);
    return [...bracketed, isWhole ? text : (ENDING.exec(text)?.[1] ?? '')];
  });
  return spellings.map(scaleNamed).find(Boolean) ?? { gain: 1 };
}

/** The unit may differ between the files of one capture, and a channel's name must not. */
export const withoutUnit = (heading: string): string =>
  heading.replace(/\s*[([].*[)\]]$/, '') || heading;
