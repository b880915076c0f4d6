/** A bit or a word, split into shares and put together again. */
import { wordHex } from '../../../core/text/hex.ts';
import { range } from '../../../core/range.ts';
import { Segmented } from '../../../ui/Segmented.tsx';
import { Rerandomise } from '../controls.tsx';
import { SplitLanes } from '../drawing/SplitLanes.tsx';
import { presetText } from '../../../core/gadgets/presets.ts';
import { rtlOf } from '../rtl.ts';
import type { Scene, Settings } from '../scene.ts';
import { WordField } from './WordField.tsx';
import { listed } from '../../../core/text/listed.ts';

function headingOf({ asking, bits, shares, seed, redraws }: Settings, changed: number): string {
  const noun = bits === 1 ? 'bit' : 'word';
  if (asking)
    return `A secret ${noun} can be split into any number of shares. How would you fill these boxes, so that no one of them gives it away?`;
  if (seed + redraws <= 1) {
    const masks = shares === 2 ? 'One share is' : 'Two shares are';
    return `${masks} random, and share 0 is chosen so that the XOR of all the shares is the secret ${noun}.`;
  }
  if (changed === 0) return 'New masks happened to give the same shares. Draw again.';
  const which = changed < shares ? 'two shares' : shares === 2 ? 'both shares' : 'all three shares';
  return `New masks: ${which} change, and their XOR is still the secret.`;
}

export const shares: Scene = {
  title: 'Three shares, and words',
  frames: [{ asking: true }, {}, { redraws: 1 }, { bits: 32 }, { bits: 32, redraws: 1 }],
  kept: ['bit', 'word', 'shares'],
  async prepare(settings, lab, change) {
    const { asking, bits, shares: count, seed, redraws } = settings;
    const value = bits === 1 ? settings.bit : settings.word;
    const drawn = seed + redraws;
    const split = await lab.split(value, bits, count, drawn);
    const earlier = drawn > 1 ? await lab.split(value, bits, count, drawn - 1) : split;
    const encoder = count === 3 ? 'ti-encoder' : 'lc-encoder';
    const table = await lab.ask({ source: presetText(encoder) }, 'uniformityTable', ['r']);
    const changed = range(count).filter((at) => split.shares[at] !== earlier.shares[at]);
    const text = bits === 1 ? String : wordHex;
    return {
      heading: headingOf(settings, changed.length),
      rtl: rtlOf(encoder),
      controls: (
        <>
          <Segmented
            label="Size"
            value={bits}
            options={[
              [1, 'Bit'],
              [32, 'Word'],
            ]}
            onChange={(chosen) => change({ bits: chosen })}
          />
          <Segmented
            label="Shares"
            value={count}
            options={[
              [2, 'Two shares'],
              [3, 'Three shares'],
            ]}
            onChange={(chosen) => change({ shares: chosen })}
          />
          <Rerandomise seed={seed} change={change} />
          {bits === 32 && <WordField word={value} onChange={(word) => change({ word })} />}
        </>
      ),
      picture: {
        description: asking
          ? `The secret is ${text(value)}.`
          : `The secret ${text(value)} has the shares ${listed(split.shares.map((share) => text(share)))}. Their XOR is ${text(split.recombined)}.`,
        drawing: (
          <SplitLanes
            value={value}
            bits={bits}
            shareCount={count}
            split={asking ? undefined : split}
            earlier={earlier}
            sharings={table.rows[settings.bit]?.valid ?? []}
            onFlip={() => change({ bit: value ? 0 : 1 })}
          />
        ),
      },
    };
  },
};
