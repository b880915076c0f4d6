import type { ReactNode } from 'react';
import { range } from '../../../core/range.ts';
import { RateLane, TagLanes } from './DataLanes.tsx';
import { KeyLanes, LoadLanes, SeparationLane } from './KeyLanes.tsx';
import { RoundLanes } from './RoundLanes.tsx';
import { SharedAnd } from './SharedAnd.tsx';
import { ROUND_CYCLES, WORDS } from './snapshot.ts';
import type { AsconSnapshot, AsconStep } from './snapshot.ts';
import { placeOf, SpongeMap } from './SpongeMap.tsx';
import { Timetable } from './Timetable.tsx';
import { State } from './Words.tsx';

const WRITTEN: Partial<Record<AsconStep, number[]>> = {
  load: range(WORDS),
  addKeyToEnd: [3, 4],
  absorb: [0],
  pad: [0],
  separate: [4],
  addKeyAfterRate: [1, 2],
};

function lanesOf(snapshot: AsconSnapshot): ReactNode {
  switch (placeOf(snapshot)) {
    case 'load':
      return <LoadLanes snapshot={snapshot} />;
    case 'firstKey':
    case 'thirdKey':
      return <KeyLanes snapshot={snapshot} first={3} />;
    case 'secondKey':
      return <KeyLanes snapshot={snapshot} first={1} />;
    case 'separate':
      return <SeparationLane snapshot={snapshot} />;
    case 'tag':
      return <TagLanes snapshot={snapshot} />;
    default:
      return <RateLane snapshot={snapshot} />;
  }
}

/** The state stays in its place. Beside it is a round, or else whatever enters or leaves. */
export function AsconSchematic({ snapshot }: { snapshot: AsconSnapshot }): ReactNode {
  const { step, round } = snapshot;
  if (step !== 'round')
    return (
      <>
        {lanesOf(snapshot)}
        <State snapshot={snapshot} written={WRITTEN[step] ?? []} />
        <SpongeMap snapshot={snapshot} />
      </>
    );
  return (
    <>
      <RoundLanes snapshot={snapshot} />
      <State snapshot={snapshot} written={round.cycle === ROUND_CYCLES ? range(WORDS) : []} />
      <SharedAnd snapshot={snapshot} />
      <Timetable snapshot={snapshot} />
    </>
  );
}
