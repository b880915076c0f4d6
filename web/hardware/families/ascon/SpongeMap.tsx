import type { ReactNode } from 'react';
import { Junction, Label, Xor } from '../../../ui/glyphs.tsx';
import type { Tone } from '../../../ui/glyphs.tsx';
import { Target } from '../../schematic/Target.tsx';
import { Track } from '../aead/Track.tsx';
import { textNames } from './captions.ts';
import { ASCON_LOGIC } from './logic.ts';
import type { AsconSnapshot } from './snapshot.ts';
import { memoByValue } from '../../../ui/memoByValue.ts';

const [ABOVE, RATE, CAPACITY, BELOW] = [284, 326, 362, 400];
const BOX = { y: RATE - 18, width: 84, height: CAPACITY - RATE + 36 };

/** Where each thing enters or leaves. */
const X = {
  load: 2,
  firstKey: 340,
  aad: 424,
  separate: 606,
  text: 680,
  result: 780,
  secondKey: 960,
  thirdKey: 1122,
  tag: 1190,
};
const LOAD_WIDTH = 106;
const PERMUTATIONS: [x: number, rounds: number, note?: string][] = [
  [212, 12],
  [472, 6, 'after each block'],
  [826, 6, 'between blocks'],
  [1000, 12],
];

export function placeOf({ step, part }: AsconSnapshot): keyof typeof X {
  if (step === 'addKeyToEnd') return part === 'initialise' ? 'firstKey' : 'thirdKey';
  if (step === 'addKeyAfterRate') return 'secondKey';
  if (step === 'separate') return step;
  return ({ initialise: 'load', aad: 'aad', message: 'text', finalise: 'tag' } as const)[part];
}

const Sponge = memoByValue(function Sponge({
  now,
  given,
  result,
}: {
  now: number;
  given: string;
  result: string;
}): ReactNode {
  const toneAt = (x: number): Tone =>
    x === now ? 'tone-accent' : x < now ? 'tone-ink' : 'tone-idle';
  const label = (x: number, y: number, text: string, place = x): ReactNode => (
    <Label key={text} x={x} y={y} className={place === now ? 'tone-accent toned strong' : 'soft'}>
      {text}
    </Label>
  );
  const entry = (x: number, line: number, text: string): ReactNode => {
    const side = line === RATE ? -1 : 1;
    const y = line === RATE ? ABOVE : BELOW;
    return (
      <>
        <Track plain down tone={toneAt(x)} from={[x, y - 12 * side]} to={[line]} />
        <Xor x={x} y={line} tone={toneAt(x)} radius={x === now ? 14 : 11} />
        {label(x, y, text)}
      </>
    );
  };
  return (
    <g>
      {[RATE, CAPACITY].map((y) => {
        const end = y === RATE ? 1000 : X.tag;
        return (
          <g key={y}>
            <Track plain={y === RATE} tone={toneAt(end)} from={[X.load, y]} to={[end]} />
            <Track plain tone="tone-ink" from={[X.load, y]} to={[Math.min(now, end - 10)]} />
            {label(160, y - 14, y === RATE ? 'rate' : 'capacity')}
          </g>
        );
      })}
      <rect className={`part ${toneAt(X.load)}`} {...BOX} x={X.load} width={LOAD_WIDTH} rx={6} />
      {['constant,', 'key, nonce'].map((text, line) =>
        label(X.load + LOAD_WIDTH / 2, RATE + 6 + 24 * line, text, X.load),
      )}
      {PERMUTATIONS.map(([x, rounds, note]) => (
        <g key={x}>
          <rect className={`part ${toneAt(x)}`} {...BOX} x={x} rx={6} />
          {[String(rounds), 'rounds'].map((text, line) =>
            label(x + BOX.width / 2, RATE + 6 + 24 * line, text),
          )}
          {note && label(x + BOX.width / 2, BELOW, note)}
          <Target name={`${rounds} rounds`} signal={ASCON_LOGIC.permutation} {...BOX} x={x} />
        </g>
      ))}
      {entry(X.firstKey, CAPACITY, 'key')}
      {entry(X.aad, RATE, 'associated data')}
      {entry(X.separate, CAPACITY, '1')}
      <Track down tone={toneAt(X.text)} from={[X.result, RATE]} to={[ABOVE + 12]} />
      <Junction x={X.result} y={RATE} tone={toneAt(X.text)} />
      {label(X.result, ABOVE, result, X.text)}
      {entry(X.text, RATE, given)}
      {entry(X.secondKey, CAPACITY, 'key')}
      {entry(X.thirdKey, CAPACITY, 'key')}
      {label(X.tag + 22, CAPACITY, 'tag', X.tag)}
    </g>
  );
});

/** A whole message from left to right, as the specification draws it, with this cycle's place lit. */
export function SpongeMap({ snapshot }: { snapshot: AsconSnapshot }): ReactNode {
  const [given, result] = textNames(snapshot);
  return <Sponge now={X[placeOf(snapshot)]} given={given} result={result} />;
}
