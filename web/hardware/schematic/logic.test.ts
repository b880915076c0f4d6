import { expect, test } from 'vitest';
import { DESIGNS } from '../../core/catalogue.ts';
import { signalsOf } from '../../../hdl/catalogue/roles/thesis.ts';
import { engine } from '../../test-support/simulate.ts';
import { range } from '../../core/range.ts';
import { ASCON_LOGIC, PROTECTED_ASCON_LOGIC } from '../families/ascon/logic.ts';
import { AEAD_LOGIC, LOGIC } from './logic.ts';

function drawnLogic({ protection, drawing: { kind, roles, units, unroll, sequential } }) {
  if (kind === 'ascon') return signalsOf([roles, ASCON_LOGIC, protection && PROTECTED_ASCON_LOGIC]);
  if (kind === 'aead')
    return Object.values(AEAD_LOGIC).flatMap((name) => (name.call ? range(4).map(name) : name));
  // Every part of these drawings has a role.
  if (kind === 'pfau') return signalsOf(roles);
  if (sequential) return [LOGIC.readMuxes, LOGIC.finalSum];
  if (kind === 'iterative')
    return [
      LOGIC.readMuxes,
      LOGIC.finalSum,
      ...range(units).map((unit) => LOGIC.quarterRound(unit)),
    ];
  if (kind === 'unrolled') return [LOGIC.finalSum, ...range(unroll).map(LOGIC.chainedRound)];
  if (kind === 'pipelined')
    return [LOGIC.pipelineSum, ...roles.stages.map(({ register }) => LOGIC.stageRound(register))];
  const boundary = [LOGIC.stateEncoder, LOGIC.textEncoder, LOGIC.textXor, LOGIC.decoder];
  if (roles.data.adders)
    return [
      ...boundary,
      LOGIC.laneOperands,
      LOGIC.laneResults,
      ...roles.data.adders.flatMap(({ sum, levels }) => [
        sum,
        ...levels.map(({ generate }) => generate.result),
      ]),
    ];
  return [
    ...boundary,
    ...roles.data.finalAdders.map(LOGIC.maskedSum),
    ...roles.data.units.flatMap((unit) => [
      LOGIC.maskedSum(unit.adder),
      LOGIC.maskedXor(unit),
      ...['b', 'd'].map((word) => LOGIC.maskedRotation(unit, word)),
    ]),
  ];
}

test.each(DESIGNS.filter(({ drawing }) => drawing))(
  'all the logic drawn for $id leads to a line of source',
  async (design) => {
    const { signals } = await engine.outline(design);
    const located = new Set(signals.filter(({ source }) => source).map(({ name }) => name));
    expect(drawnLogic(design).filter((name) => !located.has(name))).toEqual([]);
  },
);
