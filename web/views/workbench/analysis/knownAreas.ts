/** Synthesis can take minutes, so its last few results are remembered between visits. */
import type { Design, Elaborated } from '../../../core/design.ts';
import { contentHash } from '../../../core/elaboration/contentHash.ts';
import type { Area } from '../../../core/workbench/area.ts';
import { Stored } from '../../../ui/stored.ts';

const KEPT = 40;
const stored = new Stored('localStorage', 'chacha-lab.areas.v1');

type Synthesised = Pick<Design, 'top' | 'parameters'> & { content: Elaborated };

const keyOf = ({ top, parameters, content }: Synthesised): string =>
  contentHash([top, parameters, content.texts]);

function entries(): [string, Area][] {
  const list = stored.read();
  return Array.isArray(list) ? (list.filter(Array.isArray) as [string, Area][]) : [];
}

export function knownArea(design: Synthesised): Area | undefined {
  return new Map(entries()).get(keyOf(design));
}

export function rememberArea(design: Synthesised, area: Area): void {
  stored.write([...entries(), [keyOf(design), area]].slice(-KEPT));
}
