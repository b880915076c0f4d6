/** What can be told about a step's frame from its link alone. */
import { SPECS } from '../../../hdl/catalogue/index.ts';

/** The first segments of the addresses that a lesson may show. A test compares them with the site's. */
export const FRAME_SECTIONS: readonly string[] = [
  ...['', 'lessons', 'manual', 'about'],
  ...['stream', 'rounds', 'record', 'software'],
  ...['architectures', 'race', 'timing', 'tradeoffs', 'source', 'workbench'],
  ...['oscilloscope', 'attack', 'masking', 'leakage'],
];

/** Their addresses go on with a design's id. */
const DESIGN_SECTIONS = ['architectures', 'timing', 'source'];
/** How the ids of the workbench's projects start. */
const OWN_DESIGN = /(^|,)my-[a-z\d-]+/;

function partsOf(link: string): { section: string; rest: string; query: URLSearchParams } {
  const [path = '', search] = link.split(/\?(.*)/s);
  const [section = '', rest = ''] = path.replace(/^\/+/, '').split('/');
  return { section, rest, query: new URLSearchParams(search) };
}

/** Why the site has no such frame, if it has none. */
export function frameFault(link: string): string | undefined {
  const { section, rest } = partsOf(link);
  if (!FRAME_SECTIONS.includes(section))
    return `The site has no view “${section.slice(0, 40)}” that a lesson can show`;
  const isDesign = !rest || OWN_DESIGN.test(rest) || /[{]/.test(rest);
  if (DESIGN_SECTIONS.includes(section) && !isDesign && !SPECS.some(({ id }) => id === rest))
    return `There is no design “${rest.slice(0, 40)}”`;
  return undefined;
}

/** What the frame needs that only its author's browser has, such as “your own design”. */
export function localNeedOf(link: string): string | undefined {
  const { section, rest, query } = partsOf(link);
  const designs = ['design', 'designs', 'versus', 'pins'].map((name) => query.get(name) ?? '');
  if ([rest, ...designs].some((ids) => OWN_DESIGN.test(ids))) return 'your own design';
  if (section !== 'leakage') return undefined;
  return ['all', 'study', 'form'].some((name) => query.has(name)) ? 'your own results' : undefined;
}
