/** The scene's headings and notes. Every figure in them is computed. */
import { CIPHERS } from '../../../core/figures/published/diehl.ts';
import type { PublishedCipher } from '../../../core/figures/published/diehl.ts';
import { counted, formatNumber } from '../../../core/text/numbers.ts';
import { nameWithId } from '../../../core/designNames.ts';
import { findPoint } from '../points.ts';
import { COSTS, meanFactor, standings } from './costs.ts';
import type { Cost, CostId } from './costs.ts';
import { CHACHA_PAIRS } from '../../../core/figures/protectionPairs.ts';
import type { Pair } from '../../../core/figures/protectionPairs.ts';
import { MEASURES } from './measures.ts';
import { BASES, blockCycles, factorOf } from './ratios.ts';

export function times(factor: number): string {
  if (factor < 1) return `${factor.toFixed(2)}×`;
  return `${factor < 9.95 ? factor.toFixed(1) : formatNumber(Math.round(factor))}×`;
}

export function verbOf({ better }: Cost<string>): string {
  return better === 'lower' ? 'grows' : 'falls';
}

export function costHeading(cost: Cost): string {
  const average = `With masking, ${cost.label.toLowerCase()} ${verbOf(cost)} ${times(meanFactor(cost))} on average`;
  // A factor far below 1 would read as a saving.
  if (cost.id === 'power')
    return `${average}. ChaCha20 spreads its switching over many more cycles.`;
  const [basis] = BASES[cost.id];
  const factors = CHACHA_PAIRS.flatMap((pair) => factorOf(pair, basis) ?? []);
  const range = `${times(Math.min(...factors))} to ${times(Math.max(...factors))}`;
  const ours =
    basis.provenance === 'simulated' ? 'ChaCha20’s switching' : 'Dani’s ChaCha20 designs';
  return `${average}. For ${ours}, it is ${range}.`;
}

export function mapHeading(): string {
  const [area, throughput] = [COSTS.area, COSTS.throughput].map((cost) => times(meanFactor(cost)));
  return `Masking makes ${CIPHERS.length} ciphers ${area} larger and ${throughput} slower on average. It costs ChaCha20 far more.`;
}

export const NOTES: Record<CostId | 'map', string> = {
  map: 'Each arrow runs from a cipher to its masked version, as Diehl et al. (2018) measured them on a Spartan-6. Our masked ChaCha20 designs (green) are on other FPGAs, so only their factors are compared.',
  area: 'With three shares, each XOR is built three times, and each AND needs nine. Masked ChaCha20 also stores every carry, and has 16 masked adders for its final sum.',
  throughput:
    'These ciphers take as many cycles with masking as without (AES and Ascon were slowed to match), so only their clocks fall. Masked ChaCha20 has a faster clock, but waits for every carry.',
  efficiency:
    'The losses in area and in throughput multiply. The three ciphers that are best when masked are also among the four that lose most by it.',
  power:
    'ChaCha20’s power was not measured, so we count the bits that flip in a cycle. A factor below 1 is not a saving: the work takes more cycles, and the clock’s own power is not counted.',
  energy:
    'ChaCha20’s energy was not measured. We count the flips for each encrypted bit, in all gates or in registers alone. Both counts leave out the clock and static power, which grow with the cycles.',
};

export function cipherNote(cipher: PublishedCipher): string {
  const { name, architecture, cyclesPerBlock, randomBitsPerCycle, plain, masked } = cipher;
  const area = standings(COSTS.area).find((row) => row.cipher === cipher)?.factor ?? 1;
  return `${name}: ${architecture}. Both versions take ${counted(cyclesPerBlock, 'cycle')} a block. Protected, it has ${times(area)} the LUTs, draws ${randomBitsPerCycle ? counted(randomBitsPerCycle, 'fresh bit') : 'no fresh bits'} a cycle, and runs at ${masked.mhz} MHz instead of ${plain.mhz}.`;
}

/** Throughput falls by less than the cycles grow, because masking shortens the longest path. */
function clockChange({ plain, masked }: Pair): string {
  const source = findPoint('published', masked.id) ? 'published' : 'measured';
  const [before, after] = [plain, masked].map(({ id }) => findPoint(source, id)?.figures.mhz);
  if (!before || !after) return '';
  return ` Its ${source} clock is ${formatNumber(after)} MHz instead of ${formatNumber(before)}.`;
}

export function pairNote({ plain, masked }: Pair): string {
  const [before, after] = [plain, masked].map((design) => ({
    cycles: formatNumber(blockCycles(design)),
    perBit: formatNumber(Math.round(MEASURES.gatesPerBit.of(design) ?? 0)),
  }));
  return `${nameWithId(masked)} against ${nameWithId(plain)}, simulated: ${after?.cycles} cycles a block instead of ${before?.cycles}, and ${after?.perBit} transitions a bit instead of ${before?.perBit}.${clockChange({ plain, masked })}`;
}
