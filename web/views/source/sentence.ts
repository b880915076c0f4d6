import type { SignalInfo } from '../../../build/engine/engine.js';
import { counted, formatNumber } from '../../core/text/numbers.ts';
import { flatten, localName, nameParts } from '../../core/instance.ts';
import type { DesignSource } from './load.ts';
import type { Place } from './place.ts';
import { totalBits } from './registers.ts';
import type { Registers } from './registers.ts';

const KINDS = { input: 'an input', output: 'an output', register: 'a register', wire: 'a wire' };

function declares(line: number, signal: SignalInfo): string {
  const name = localName(signal.name);
  return `Line ${line} declares ${name}, ${KINDS[signal.kind]} of ${counted(signal.width, 'bit')}.`;
}

/** What the place in view is, in one sentence. */
export function sentence(
  { design, top }: DesignSource,
  { file, instance, lines, signal }: Place,
  registers: Registers | undefined,
): string {
  if (!instance) return `${file} holds the types and constants that the modules share.`;
  if (lines && lines[0] === lines[1]) {
    const [line] = lines;
    const held =
      registers?.declaredBy(instance).filter(({ source }) => source?.line === line) ?? [];
    const only = signal ?? (held.length === 1 ? held[0] : undefined);
    if (only) return declares(line, only);
    if (held.length > 1)
      return `Line ${line} declares ${held.length} registers, of ${counted(totalBits(held), 'bit')} in all.`;
  }
  if (instance === top) {
    const all = flatten(top);
    const modules = new Set(all.map(({ module }) => module));
    return `“${design.title}” is built from ${counted(modules.size, 'module')}, in ${counted(all.length, 'instance')}.`;
  }
  const { label } = nameParts(instance);
  if (!registers) return `${label} is a ${instance.module}.`;
  const bits = registers.bitsIn(instance);
  if (bits === 0) return `${label} is logic alone, with no register.`;
  return `${label} holds ${formatNumber(bits)} of the design’s ${formatNumber(registers.bitsIn(top))} register bits.`;
}
