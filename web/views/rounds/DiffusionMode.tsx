import { useCallback } from 'react';
import type { ReactNode } from 'react';
import type { Spread } from '../../../build/engine/engine.js';
import { browserEngine } from '../../core/simulation/browser.ts';
import { BLOCK_BYTES } from '../../core/simulation/stimulus.ts';
import { roundKind } from '../../hardware/snapshots/snapshot.ts';
import { Choice } from '../../ui/Choice.tsx';
import { counted } from '../../core/text/numbers.ts';
import { useParams } from '../../ui/params.ts';
import { Transport } from '../../ui/Transport.tsx';
import { useStimulus } from '../../hardware/inputs/useStimulus.ts';
import { useLatest } from '../../ui/useLatest.ts';
import { InputsFrame } from '../../hardware/inputs/InputsFrame.tsx';
import { ModeChoice, RoundsChoice } from './controls.tsx';
import { DifferenceGrid } from './DifferenceGrid.tsx';
import type { Flip } from './DifferenceGrid.tsx';
import { DiffusionCurve } from './DiffusionCurve.tsx';
import { translate, useLayout } from './layout.ts';
import { PARAMS } from './params.ts';
import { Scene } from './Scene.tsx';
import { useCursor } from './useCursor.ts';
import { range } from '../../core/range.ts';
import { item, roleOf } from './stateWords.ts';

const WORDS = range(16).map((word) => [word, `Word ${word}`] as const);
const BITS = range(32).map((bit) => [bit, `Bit ${bit}`] as const);

function headingOf({ bits, words }: Spread, round: number, { word, bit }: Flip): string {
  if (round === 0)
    return `Two inputs differ only in bit ${bit} of word ${word}, a ${roleOf(word)} word. How far will one round spread that?`;
  const where = words === 16 ? 'all 16 words' : counted(words, 'word');
  return `After round ${round}, a ${roundKind(round)} round, ${counted(bits, 'bit')} differ in ${where}.`;
}

/** Two blocks whose inputs differ in one bit, compared after each round. */
export function DiffusionMode(): ReactNode {
  const [{ rounds, word, bit }, set] = useParams(PARAMS);
  const viewStimulus = useStimulus(BLOCK_BYTES);
  const { stimulus } = viewStimulus;
  const layout = useLayout();
  const diffusion = useLatest(
    useCallback(async () => {
      const { spreads } = await (await browserEngine()).diffuse(stimulus, rounds, word, bit);
      return { spreads, flip: { word, bit } };
    }, [stimulus, rounds, word, bit]),
  );
  const { at, ...cursor } = useCursor(range(diffusion?.spreads.length ?? 1));
  if (!diffusion) return <InputsFrame heading="Computing both blocks…">{null}</InputsFrame>;

  const { spreads, flip } = diffusion;
  const spread = item(spreads, at);
  const heading = headingOf(spread, at, flip);
  const history = spreads.slice(0, at + 1).map(({ bits }) => bits);
  const wide = layout.shape === 'wide';
  const grid = wide ? { width: 680, height: layout.height } : { width: layout.width, height: 510 };
  const [curveX, curveY] = wide ? [grid.width + 20, 0] : [0, grid.height];
  return (
    <InputsFrame
      heading={heading}
      playing={cursor.playback.playing}
      stimulus={viewStimulus}
      actions={
        <>
          <Choice
            label="Word to flip"
            value={word}
            options={WORDS}
            onChange={(chosen) => set({ word: chosen })}
          />
          <Choice
            label="Bit to flip"
            value={bit}
            options={BITS}
            onChange={(chosen) => set({ bit: chosen })}
          />
          <RoundsChoice />
          <ModeChoice />
        </>
      }
      transport={
        <Transport {...cursor} unit="Round" readout={`Round ${at} of ${spreads.length - 1}`} />
      }
    >
      <Scene
        name="Diffusion"
        heading={
          at === 0 ? heading : `Bit ${flip.bit} of input word ${flip.word} is flipped. ${heading}`
        }
        description={`Differing bits by word: ${spread.bitsByWord.join(', ')}. In all, from round 0: ${history.join(', ')}.`}
        layout={layout}
        playback={cursor.playback}
      >
        <DifferenceGrid
          {...grid}
          spread={spread}
          flip={flip}
          onFlip={(chosen) => set(chosen, 'push')}
        />
        <g transform={translate([curveX, curveY])}>
          <DiffusionCurve
            width={layout.width - curveX}
            height={layout.height - curveY}
            spreads={spreads}
            round={at}
          />
        </g>
      </Scene>
    </InputsFrame>
  );
}
