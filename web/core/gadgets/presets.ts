/** The gadgets that come with the lab. Their texts are in `presets/`. */

const TEXTS = import.meta.glob<string>('./presets/*.gadget', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const PRESET_GROUPS = {
  Threshold: {
    'ti-xor2': 'Threshold XOR',
    'ti-xor3': 'Threshold three-way XOR',
    'ti-carry': 'Threshold carry',
    'ti-adder': 'Threshold full adder',
    'ti-encoder': 'Three-share encoder',
  },
  'Threshold, built badly': {
    'ti-zero-carry': 'Carry-in of 000',
    'ti-reused': 'Reused carry register',
    'ti-free-running': 'Free-running carries',
  },
  'Threshold, parallel-prefix': {
    'prefix-and': 'Refreshed AND',
    'prefix-tree': 'Two levels of a prefix tree',
  },
  'Low-cost': {
    'lc-and': 'Low-cost AND',
    'lc-not': 'Low-cost NOT',
    'lc-or': 'Low-cost OR',
    'lc-xor': 'Low-cost XOR',
    'lc-xor3': 'Low-cost three-way XOR',
    'lc-carry': 'Low-cost carry',
    'lc-encoder': 'Two-share encoder',
  },
  'One gate in two shares': {
    'sharewise-xor2': 'XOR, share by share',
    'sharewise-and': 'AND, share by share',
    'naive-and': 'AND with bare cross products',
    'unregistered-and': 'AND with a fresh bit, no register',
  },
  Others: {
    'sharewise-xor3': 'Share-wise XOR',
    'classic-and': 'Classic three-share AND',
    'dom-and': 'Domain-oriented AND',
  },
} as const;

const TITLES = {
  ...PRESET_GROUPS.Threshold,
  ...PRESET_GROUPS['Threshold, built badly'],
  ...PRESET_GROUPS['Threshold, parallel-prefix'],
  ...PRESET_GROUPS['Low-cost'],
  ...PRESET_GROUPS['One gate in two shares'],
  ...PRESET_GROUPS.Others,
};

export type PresetId = keyof typeof TITLES;
/** `own` is the gadget whose text is in the link. */
export type GadgetId = PresetId | 'own';

export const PRESET_IDS = Object.keys(TITLES) as PresetId[];

export function titleOf(id: GadgetId): string {
  return id === 'own' ? 'Your gadget' : TITLES[id];
}

export function presetText(id: PresetId): string {
  const text = TEXTS[`./presets/${id}.gadget`];
  if (text === undefined) throw new Error(`The preset ${id} has no text.`);
  // A Windows checkout may have changed the line ends, which an editor does not keep.
  return text.replaceAll('\r\n', '\n');
}

export function textOf({ gadget, source }: { gadget: GadgetId; source: string }): string {
  return gadget === 'own' ? source : presetText(gadget);
}

const TWO_CARRIES = { p: 'the first carry', q: 'the second carry', c: 'the carry-in' };
const MEANINGS: Partial<Record<GadgetId, Record<string, string>>> = {
  'ti-adder': { s: 'the sum', r: 'the carry', c: 'the carry-in' },
  'ti-zero-carry': TWO_CARRIES,
  'ti-reused': TWO_CARRIES,
  'ti-free-running': TWO_CARRIES,
  'prefix-tree': { c: 'the carry-in', r: 'the lower bit’s carry', s: 'the upper bit’s carry' },
};

/** What an input or output stands for, where its letter does not say. */
export function meaningOf(id: GadgetId, name: string): string | undefined {
  return MEANINGS[id]?.[name];
}
