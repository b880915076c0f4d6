import type { ReactNode } from 'react';
import type { MaskedAdderRoles } from '../../../../hdl/catalogue/roles/masked.ts';
import type { Frame } from '../../../core/simulation/samples.ts';
import { WORD_NAMES } from '../iterative/snapshot.ts';
import { carriesDone } from './snapshot.ts';
import type { MaskedSnapshot } from './snapshot.ts';
import { lineOf } from './sentence.ts';
import { Label, Rotation, shareTone } from '../../../ui/glyphs.tsx';
import { LOGIC } from '../../schematic/logic.ts';
import { Target } from '../../schematic/Target.tsx';
import { CarryChain, CHAIN_RIGHT } from './CarryChain.tsx';
import { range } from '../../../core/range.ts';
import { LaneGadget } from './LaneGadget.tsx';
import { laneSpan, laneY, RECOMBINED_Y, TITLE_Y } from './layout.ts';
import { SharedWord } from './SharedWord.tsx';
import { stateShares } from './shares.ts';

const OPERAND_X = [94, 230] as const;
const GLYPH_X = CHAIN_RIGHT + 32;
const RESULT_X = 1104;

interface Word {
  title: string;
  shares: number[];
  register: string;
}

/** What the share lanes show: an adder, its operands and its result. */
interface Operation {
  adder: MaskedAdderRoles;
  /** The wire that the logic before the result drives. */
  logic: string;
  operands: [Word, Word];
  result: Word;
}

function wordIn(frame: Frame, title: string, register: string): Word {
  return { title, register, shares: Array.from(frame.words(register)) };
}

/** The edge that takes the sum clears the adder, so that cycle shows what the adder held. */
function adderFrame({ step, before, after }: MaskedSnapshot): Frame {
  return step === 'sum' ? before : after;
}

function finalOperation(snapshot: MaskedSnapshot, word: number): Operation | undefined {
  const { data, state } = snapshot.design.drawing.roles;
  const adder = data.finalAdders[word];
  const frame = adderFrame(snapshot);
  return (
    adder && {
      adder,
      logic: LOGIC.maskedSum(adder),
      operands: [wordIn(frame, 'state', adder.augend), wordIn(frame, 'input', adder.addend)],
      result: { title: 'keystream', register: state.register, shares: stateShares(snapshot, word) },
    }
  );
}

function unitOperation(snapshot: MaskedSnapshot, unit: number): Operation | undefined {
  const roles = snapshot.design.drawing.roles.data.units[unit];
  if (!roles) return undefined;
  const { step, before, after } = snapshot;
  const { adder, registers } = roles;
  const { augend, addend, mixed } = lineOf(snapshot);
  const name = (word: number): string => WORD_NAMES[word] ?? '';
  const held = (frame: Frame, word: number, title = name(word)): Word =>
    wordIn(frame, title, registers[word] ?? '');

  if (step === 'mix' || step === 'rotate') {
    return {
      adder,
      logic: step === 'mix' ? LOGIC.maskedXor(roles) : LOGIC.maskedRotation(roles, name(mixed)),
      operands: [held(before, mixed), held(before, augend)],
      result:
        step === 'mix'
          ? wordIn(after, `${name(mixed)} XOR ${name(augend)}`, roles.mixed)
          : held(after, mixed, `new ${name(mixed)}`),
    };
  }
  const frame = adderFrame(snapshot);
  return {
    adder,
    logic: LOGIC.maskedSum(adder),
    operands: [
      wordIn(frame, name(augend), adder.augend),
      wordIn(frame, name(addend), adder.addend),
    ],
    result: held(after, augend, `${name(augend)} + ${name(addend)}`),
  };
}

/** One adder in its share lanes, with the XOR and rotation that follow it. `shown` is a unit or a word. */
export function AdderLanes({
  snapshot,
  shown,
}: {
  snapshot: MaskedSnapshot;
  shown: number;
}): ReactNode {
  const { step, settling, design, final } = snapshot;
  const operation = final ? finalOperation(snapshot, shown) : unitOperation(snapshot, shown);
  if (!operation) return null;
  const { adder, logic, operands, result } = operation;
  const producing = step !== 'fetch' && step !== 'carry';
  const adding = step !== 'mix' && step !== 'rotate';

  return (
    <>
      <SharedWord x={OPERAND_X[0]} {...operands[0]} />
      <SharedWord x={OPERAND_X[1]} {...operands[1]} />
      <CarryChain
        register={adder.carry}
        carries={Array.from(adderFrame(snapshot).words(adder.carry))}
        freeRunning={Boolean(design.parameters.FreeRunning)}
        written={carriesDone(snapshot)}
        next={step === 'carry' ? snapshot.position + 1 : step === 'fetch' ? 0 : undefined}
      />
      <Label x={CHAIN_RIGHT} y={TITLE_Y} textAnchor="end" className={adding ? 'strong' : 'soft'}>
        carries
      </Label>
      {step === 'rotate' ? (
        range(design.protection.shares).map((share) => (
          <Rotation
            key={share}
            x={GLYPH_X}
            y={laneY(share, design.protection.shares)}
            tone={shareTone(share)}
            bits={lineOf(snapshot).rotation}
          />
        ))
      ) : (
        <LaneGadget
          design={design}
          operation={adding ? 'add' : 'xor'}
          x={GLYPH_X}
          active={producing}
        />
      )}
      <Target
        name={adding ? 'adder' : step === 'mix' ? 'XOR' : 'rotation'}
        signal={logic}
        x={GLYPH_X - 26}
        width={52}
        {...laneSpan(design.protection.shares, 4)}
      />
      <SharedWord x={RESULT_X} {...result} look={producing && !settling ? 'active' : 'blank'} />
      {!adding && (
        <Label x={(CHAIN_RIGHT + 426) / 2} y={RECOMBINED_Y} className="soft">
          The adder is idle and cleared.
        </Label>
      )}
    </>
  );
}
