/** Why writing a + b over a leaks: the sum inherits a's mask, and the two cancel in the toggles. */
import type { ReactNode } from 'react';
import type { Overwrite, Transition } from '../../../../build/gadgets/gadgets.js';
import { Label, shareTone, Wire } from '../../../ui/glyphs.tsx';
import { counted } from '../../../core/text/numbers.ts';
import { Segmented } from '../../../ui/Segmented.tsx';
import { centredBox, Bit, Column, Unrevealed } from '../drawing/parts.tsx';
import { Paragraph } from '../../../ui/Paragraph.tsx';
import { presetText } from '../../../core/gadgets/presets.ts';
import { rtlOf } from '../rtl.ts';
import { WIDTH } from '../scene.ts';
import type { Scene } from '../scene.ts';
import { decimalText, digits, valueOf } from '../captions.ts';

const LEFT = 120;
const PITCH = 140;
const WRITES = { middle: 226, pitch: 46 };
const BARS = { base: 528, unit: 110 };

/** The register's shares before and after. Those that toggle are underlined. */
function Write({
  x,
  y,
  write: { before, after },
}: {
  x: number;
  y: number;
  write: Transition;
}): ReactNode {
  return (
    <>
      <Wire
        points={[
          [x - 9, y],
          [x + 9, y],
        ]}
      />
      {before.map((old, share) => (
        <g key={share}>
          <Bit x={x - 50 + share * 26} y={y} size={24} value={old} tone={shareTone(share)} />
          <Bit
            x={x + 24 + share * 26}
            y={y}
            size={24}
            value={after[share]}
            tone={shareTone(share)}
          />
          {old !== after[share] && (
            <rect
              className="solid tone-accent"
              {...centredBox(x + 24 + share * 26, y + 18, 24, 5)}
            />
          )}
        </g>
      ))}
    </>
  );
}

interface CaseProps {
  x: number;
  row: Overwrite;
  progress: number;
  leaks: boolean;
}

function Case({
  x,
  row: { inputs, result, transitions, meanToggles },
  progress,
  leaks,
}: CaseProps): ReactNode {
  const isKept = transitions.every(({ before, after }) => before[1] === after[1]);

  return (
    <g>
      <rect
        className="frame"
        x={x - PITCH / 2 + 3}
        y={2}
        width={PITCH - 6}
        height={BARS.base + 8}
        rx={8}
      />
      <Label x={x} y={32} className="mono strong" fontSize={26}>
        {inputs.map(Number).join(' ')}
      </Label>
      <Label x={x} y={84} className="mono" fontSize={24}>
        {Number(result)}
      </Label>
      {progress < 1 && <Unrevealed x={x} y={WRITES.middle} />}
      {progress >= 1 && (
        <>
          {transitions.map((write, at) => (
            <Write
              key={at}
              x={x}
              y={WRITES.middle + (at - (transitions.length - 1) / 2) * WRITES.pitch}
              write={write}
            />
          ))}
          <Label x={x} y={344} className={isKept ? 'strong toned tone-accent' : undefined}>
            {isKept ? 'a’s mask' : 'another mask'}
          </Label>
        </>
      )}
      {progress < 2 && <Unrevealed x={x} y={BARS.base - 60} />}
      {progress >= 2 && (
        <g data-mean>
          <Column
            x={x}
            base={BARS.base}
            width={70}
            height={valueOf(meanToggles) * BARS.unit}
            tone={leaks ? 'tone-accent' : 'tone-ink'}
            label={decimalText(meanToggles)}
            fontSize={26}
          />
        </g>
      )}
    </g>
  );
}

export const overwrite: Scene = {
  title: 'Overwriting a register',
  frames: [{ asking: true }, { progress: 1 }, { progress: 2 }, { progress: 2, sum: 'sharewise' }],
  async prepare({ sum, progress }, lab, change) {
    const preset = sum === 'printed' ? 'lc-xor3' : 'sharewise-xor3';
    const rows = await lab.ask({ source: presetText(preset) }, 'overwrite', 'a', 'r');
    const means = rows.map(({ meanToggles }) => decimalText(meanToggles));
    const leaks = new Set(means).size > 1;
    const headings = leaks
      ? [
          'A sum made of low-cost gates often has the same mask as a. That mask then cancels, and the toggles depend on the secrets alone.',
          `The mean number of toggles depends on the secrets: ${means.join(', ')}. That is a leak, with no glitch at all.`,
        ]
      : [
          'A sum made share by share also takes in the masks of b and the carry, so its mask is not just that of a.',
          `With a share-wise sum the mean is ${counted(Number(means[0]), 'toggle')} whatever the secrets are: no leak.`,
        ];
    const sentences = rows.map(({ inputs, transitions }, at) => {
      const writes = transitions.map(
        ({ before, after }) => `${digits(before)} to ${digits(after)}`,
      );
      return `For a, b, carry = ${digits(inputs)}: ${writes.join(', ')}${progress > 1 ? `; mean toggles ${means[at]}` : ''}.`;
    });
    return {
      heading:
        headings[progress - 1] ??
        'ChaCha20 writes a + b into the register that held a. Both are masked. Can the number of bits that toggle still leak?',
      rtl: rtlOf(preset),
      controls: (
        <Segmented
          label="The sum’s XOR"
          value={sum}
          options={[
            ['printed', 'XOR from low-cost gates'],
            ['sharewise', 'Share-wise XOR'],
          ]}
          onChange={(chosen) => change({ sum: chosen })}
        />
      ),
      picture: {
        description: progress > 0 ? sentences.join(' ') : '',
        drawing: (
          <>
            {(
              [
                [32, 'a, b, carry'],
                [84, 'sum bit'],
                [WRITES.middle - 48, 'the register’s two shares, before and after'],
                [344, 'the sum has'],
                [BARS.base - 72, 'mean toggles'],
              ] as const
            ).map(([y, text]) => (
              <Paragraph key={y} x={2} y={y} width={LEFT - 24} className="soft">
                {text}
              </Paragraph>
            ))}
            {rows.map((row, at) => (
              <Case
                key={at}
                x={LEFT + (at + 0.5) * PITCH}
                row={row}
                progress={progress}
                leaks={leaks}
              />
            ))}
            {[114, 372].map((y) => (
              <path key={y} className="rule" d={`M0 ${y}H${WIDTH - 3}`} />
            ))}
          </>
        ),
      },
    };
  },
};
