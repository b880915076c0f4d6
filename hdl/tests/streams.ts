import { stimulusActions } from '../../web/core/simulation/simulation.ts';

/** Stalled use, interruptions, then a host that breaks every rule of the streams. */
export function streamWorkout(design, random) {
  const anything = () => ({
    kind: 'drive',
    // Seldom a write, which would empty the rounds before a block could finish.
    control: random.below(128) & (random.below(12) === 0 ? 0x7f : 0x6f),
    bytes: random.bytes(64),
    cycles: 1 + random.below(20),
  });
  const stimulus = { ...random.stimulus(64 * (design.periodBlocks + 6) + 5), counter: 2 ** 32 - 3 };
  return [
    ...stimulusActions(design, { ...stimulus, backPressure: { seed: 1, percent: 60 } }),
    { kind: 'pause', cycles: 37 },
    { kind: 'counter', value: 7 },
    { kind: 'encrypt', bytes: random.bytes(24) },
    { kind: 'reset', cycles: 2 },
    ...stimulusActions(design, random.stimulus(16)),
    ...Array.from({ length: 75 }, anything),
  ];
}
