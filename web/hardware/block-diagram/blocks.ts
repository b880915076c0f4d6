/** The boxes of a block diagram: a level's ports, registers and instances, with repeats grouped. */
import { countOnes } from '../../core/bits.ts';
import { groups, sum } from 'd3-array';
import type { Level, Operator, SignalBits, Terminal } from '../../../build/engine/engine.js';
import { localName } from '../../core/instance.ts';

/** One port, register or instance. */
export interface Member {
  /** Within the level. */
  name: string;
  /** From the top of the design. */
  path: string;
  /** The numbers that tell it from the rest of its group. */
  index: number[];
  /** An instance's. */
  module?: string;
  /** The bits that light it: a port's own, or the flip-flops in it. */
  signals: SignalBits[];
}

export interface Block {
  id: string;
  kind: Terminal['kind'] | 'instance' | 'logic';
  title: string;
  /** A group's generate loop, or a module that the title does not suggest. */
  subtitle?: string;
  members: Member[];
  /** Whether each member of a group feeds the next. */
  chained?: boolean;
  /** What a logic block holds. */
  operators?: Operator[];
}

const NUMBER = /\d+/g;
const INDEX = /\[\d+\]/;
/** Two names that differ by a digit, outside a generate loop, may well be unlike things. */
const FEWEST_NUMBERED = 3;

export function bitCount(signals: readonly SignalBits[]): number {
  return sum(signals, ({ bits }) => countOnes(bits));
}

export function pathIn({ path }: Level, name: string): string {
  return path ? `${path}.${name}` : name;
}

const numbersIn = (name: string): number[] => (name.match(NUMBER) ?? []).map(Number);

/** `gen_unit[0].u_add32` to `gen_unit[3].u_add32` are `gen_unit[0–3].u_add32`. */
function groupName(members: readonly Member[]): string {
  const [first, last] = [members[0], members.at(-1)];
  const ends = numbersIn(last?.name ?? '');
  return (first?.name ?? '').replace(NUMBER, (start) => {
    const end = ends.shift();
    return Number(start) === end ? start : `${start}–${end}`;
  });
}

function indexed(members: readonly Member[]): Member[] {
  const first = numbersIn(members[0]?.name ?? '');
  const varies = first.map((value, place) =>
    members.some(({ name }) => numbersIn(name)[place] !== value),
  );
  return members.map((member) => ({
    ...member,
    index: numbersIn(member.name).filter((_, place) => varies[place]),
  }));
}

function subtitleOf(name: string, module: string | undefined): string | undefined {
  const loops = name
    .split('.')
    .slice(0, -1)
    .filter((part) => part.includes('['));
  if (loops.length > 0) return loops.join('.');
  const words = localName(name).match(/[a-z]{3,}/gi) ?? [];
  return words.some((word) => module?.includes(word)) ? undefined : module;
}

function grouped(kind: Block['kind'], members: Member[]): Block[] {
  members.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  return groups(members, ({ name, module }) => `${name.replace(NUMBER, '0')} ${module}`)
    .flatMap(([key, alike]) =>
      INDEX.test(key) || alike.length >= FEWEST_NUMBERED ? [alike] : alike.map((one) => [one]),
    )
    .map((alike) => {
      const name = groupName(alike);
      return {
        id: `${kind} ${name}`,
        kind,
        title: localName(name),
        subtitle: subtitleOf(name, alike[0]?.module),
        members: indexed(alike),
      };
    });
}

/** The name of a block that stands for ports, registers or instances, within its level. */
export function fullName({ members }: Block): string {
  return groupName(members);
}

export function blocksOf(level: Level): Block[] {
  const member = (name: string): Omit<Member, 'signals'> => ({
    name,
    path: pathIn(level, name),
    index: [],
  });
  const own = (kind: Terminal['kind']): Block[] =>
    grouped(
      kind,
      level.wiring.terminals
        .filter((terminal) => terminal.kind === kind && terminal.instance === undefined)
        .map(({ name, bits }) => ({
          ...member(name),
          signals: [{ signal: pathIn(level, name), bits }],
        })),
    );
  const instances = level.instances.map(({ name, module, registers }) => ({
    ...member(name),
    module,
    signals: registers,
  }));
  const blocks = [
    ...own('input'),
    ...own('register'),
    ...grouped('instance', instances),
    ...own('output'),
  ];
  const label = ({ kind, title, subtitle }: Block): string => `${kind} ${title} ${subtitle}`;
  return blocks.map((block) =>
    blocks.some((other) => other !== block && label(other) === label(block))
      ? { ...block, title: fullName(block) }
      : block,
  );
}
