/** Any gadget as equations, in which every wire has a place that a probe can touch. */
import type { Gadget } from '../../../../build/gadgets/gadgets.js';
import { wireAt } from '../circuit.ts';

export type Token =
  | { kind: 'names'; names: string[]; wire: number }
  | { kind: 'register'; wire: number }
  /** A gate, or punctuation if it has no wire. */
  | { kind: 'sign'; sign: string; wire?: number };

export interface Equation {
  wire: number;
  name: string;
  share: number | undefined;
  tokens: Token[];
  /** The register between the logic and the name. */
  register: number | undefined;
}

/** Longer logic is written once, under its wire's number, however many gates read it. */
const MOST_REPEATED_TOKENS = 8;
const SIGNS = { and: '&', or: '|', xor: '^' };

const sign = (text: string): Token => ({ kind: 'sign', sign: text });
const bracketed = (tokens: Token[]): Token[] => [sign('('), ...tokens, sign(')')];

export function equationsOf(gadget: Gadget): Equation[] {
  const { wires } = gadget.logic;
  const readers = wires.map(() => 0);
  for (const operand of wires.flatMap(({ operands }) => operands))
    readers[operand] = (readers[operand] ?? 0) + 1;
  /** How each wire is written where it is read. */
  const written: Token[][] = [];
  const equations: Equation[] = [];
  const tokensOf = (id: number): Token[] => written[id] ?? [];

  /** `bare` lists the gates that need no brackets here. */
  function operand(id: number, ...bare: string[]): Token[] {
    const { op } = wireAt(gadget, id);
    const isWhole = tokensOf(id).length === 1 || !(op in SIGNS) || bare.includes(op);
    return isWhole ? tokensOf(id) : bracketed(tokensOf(id));
  }

  function contents([first = 0, second]: number[]): Token[] {
    if (second === undefined) return tokensOf(first);
    return [...tokensOf(first), sign('then'), ...tokensOf(second)];
  }

  function gate(wire: number): Token[] {
    const { op, operands, name } = wireAt(gadget, wire);
    const [left = 0, right = 0] = operands;
    switch (op) {
      case 'zero':
      case 'one':
        return [{ kind: 'names', names: [op === 'one' ? '1' : '0'], wire }];
      case 'source':
      case 'named':
        return [{ kind: 'names', names: [name ?? ''], wire }];
      case 'not': {
        const isWhole = ['source', 'named', 'not'].includes(wireAt(gadget, left).op);
        return [
          { kind: 'sign', sign: '~', wire },
          ...(isWhole ? tokensOf(left) : bracketed(tokensOf(left))),
        ];
      }
      case 'register': {
        const held = contents(operands);
        return [...(held.length > 1 ? bracketed(held) : held), { kind: 'register', wire }];
      }
      default: {
        const names = operands.flatMap((id) => wireAt(gadget, id).name ?? []);
        if (op === 'and' && names.length === 2) return [{ kind: 'names', names, wire }];
        const tighter = op === 'and' ? [] : ['and'];
        return [
          ...operand(left, op, ...tighter),
          { kind: 'sign', sign: SIGNS[op], wire },
          ...operand(right, ...tighter),
        ];
      }
    }
  }

  wires.forEach(({ op, operands: [inner = 0], name, share }, wire) => {
    const tokens = gate(wire);
    const count = readers[wire] ?? 0;
    written.push(tokens);
    if (op === 'named') {
      const driverOf = wireAt(gadget, inner);
      const isRegistered = driverOf.op === 'register' && tokensOf(inner).length > 1;
      equations.push({
        wire,
        name: name ?? '',
        share,
        tokens: isRegistered ? contents(driverOf.operands) : tokensOf(inner),
        register: isRegistered ? inner : undefined,
      });
    } else if (
      op !== 'source' &&
      (count === 0 || (count > 1 && tokens.length > MOST_REPEATED_TOKENS))
    ) {
      written[wire] = [{ kind: 'names', names: [`#${wire}`], wire }];
      equations.push({ wire, name: `#${wire}`, share: undefined, tokens, register: undefined });
    }
  });
  return equations;
}
