import type { KeyEntry } from './help.ts';

/** The keys of a `Transport`, whose step is one `unit`. `jumps` name its jump buttons, in order. */
export function transportKeys(unit: string, ...jumps: string[]): KeyEntry[] {
  const jumpKeys = [
    ['Shift →', 'Shift ←'],
    [']', '['],
  ];
  return [
    [['→', 'Page Down'], `Next ${unit}`],
    [['←', 'Page Up'], `Previous ${unit}`],
    [['Space'], 'Play or pause'],
    ...jumps.map((jump, index): KeyEntry => [jumpKeys[index] ?? [], `Next or previous ${jump}`]),
    [['Home', 'End'], `First or last ${unit}`],
  ];
}

export const DECK_KEYS = transportKeys('frame', 'scene');
