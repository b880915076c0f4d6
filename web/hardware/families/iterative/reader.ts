import { QUARTERS } from '../../snapshots/progress.ts';
import { listed } from '../../../core/text/listed.ts';
import type { IterativeDesign } from '../../../core/design.ts';
import { bitRange, readIterative, WORD_NAMES } from './snapshot.ts';
import type { IterativeSnapshot, SliceOperation } from './snapshot.ts';
import { roundKind } from '../../snapshots/snapshot.ts';
import { beforeWork } from '../../snapshots/portCaptions.ts';
import type { Reader } from '../../snapshots/reader.ts';
import { BUFFERED, handOver, withOutput } from '../../snapshots/singleBlock.ts';

const UNIT_COUNTS = ['no', 'one', 'two', 'three', 'four'];

function sliceWork(
  operation: SliceOperation,
  width: number,
  carryOut: number,
  plural: boolean,
): string {
  const [target, source] = [WORD_NAMES[operation.target], WORD_NAMES[operation.source]];
  const bits = width < 32 ? `${bitRange(operation, width)} of ` : '';
  const subject = plural ? 'each unit' : 'the unit';
  if (operation.kind === 'xor') {
    return `${subject} XORs ${bits}${source} into ${target}${operation.rotation ? ` and rotates it by ${operation.rotation}` : ''}`;
  }
  const stores = (operation.slice + 1) * width < 32;
  return `${subject} adds ${bits}${source} to ${target}${stores ? ` and stores ${plural ? 'its carry' : `a carry of ${carryOut}`}` : ''}`;
}

/** Names what the units are working on: one unit's words, some quarter rounds, or all four. */
function wordsInHand({ round = 0, units }: IterativeSnapshot): string {
  if (units.length === 1) return `words ${units[0]?.words.join(', ')}`;
  if (units.length === QUARTERS) return `the ${roundKind(round)}s`;
  return `${roundKind(round)}s ${listed(units.map(({ lane }) => `Q${lane + 1}`))}`;
}

function roundWork(snapshot: IterativeSnapshot): string {
  const { design, step, units } = snapshot;
  const [unit] = units;
  const plural = units.length > 1;
  const words = wordsInHand(snapshot);
  const subject = plural ? 'the units' : 'the unit';
  if (!design.drawing.sequential)
    return `${plural ? `${UNIT_COUNTS[units.length]} units mix` : 'the unit mixes'} ${words}`;
  if (unit?.operation)
    return sliceWork(unit.operation, design.drawing.adderWidth, unit.carry, plural);
  switch (step) {
    case 'request':
      return `the controller asks ${subject} to start`;
    case 'unitLoad':
      return `${words} are loaded into ${subject}`;
    case 'finish':
      return `${subject} ${plural ? 'report that they are' : 'reports that it is'} done`;
    case 'write':
      return `the results are written back to ${words}`;
    default:
      return 'the controller moves on';
  }
}

function work(snapshot: IterativeSnapshot): string {
  const { step, block, round } = snapshot;
  if (round) return `Block ${block}, round ${round}: ${roundWork(snapshot)}`;
  if (step === 'load') return `Block ${block} is loaded into the state`;
  if (step === 'add')
    return `Block ${block} has finished its rounds, and its initial state is added`;
  return handOver(snapshot);
}

export const ITERATIVE: Reader<IterativeDesign, IterativeSnapshot> = {
  ...BUFFERED,
  read: readIterative,
  clause: (snapshot) => beforeWork(snapshot) ?? withOutput(work(snapshot), snapshot),
};
