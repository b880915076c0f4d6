/** The simplest timing leak: a comparison of tags that stops at the first difference. */
import type { ReactNode } from 'react';
import { range } from '../../../core/range.ts';
import { partlyRight, receiverOf, searchByTime, triesOf } from '../../../core/software/tagCheck.ts';
import type { CheckMethod } from '../../../core/software/tagCheck.ts';
import { fromHex, toHex } from '../../../core/text/hex.ts';
import { counted, formatNumber } from '../../../core/text/numbers.ts';
import { Paragraph } from '../../../ui/Paragraph.tsx';
import { Title } from '../drawing/typesetting.tsx';
import { MAJOR, MINOR } from '../scene.ts';
import type { Scene } from '../scene.ts';
import { Comparison, SearchTimes, Times } from './panels.tsx';

/** The bytes that are right in the tag of the question. */
const RIGHT_BYTES = 3;

interface Frame {
  heading: string;
  method: CheckMethod;
  offered: Uint8Array;
  isAsking?: boolean;
  aside: ReactNode;
}

function Attacker(): ReactNode {
  return (
    <>
      <Title>What the attacker can do</Title>
      <Paragraph y={70} width={MINOR * 0.82} fontSize={21}>
        The attacker wants a changed message to be accepted, but has no key to compute its tag. They
        can send it with any tag, as often as they like, and time each reply. Every comparison adds
        a little to that time.
      </Paragraph>
    </>
  );
}

function byRightBytes(method: CheckMethod, tag: Uint8Array): ReactNode {
  const receiver = receiverOf(method, tag);
  const counts = range(tag.length).map((right) => receiver(partlyRight(tag, right)).comparisons);
  return (
    <Times
      title="Comparisons made before the rejection"
      axis="Right bytes at the start of the offered tag"
      counts={counts}
      ticks={range(Math.ceil(tag.length / 3)).map((tick) => [3 * tick, String(3 * tick)])}
      marked={[RIGHT_BYTES, String(counts[RIGHT_BYTES])]}
    />
  );
}

function searching(method: CheckMethod, tag: Uint8Array, place: number): Omit<Frame, 'heading'> {
  const search = searchByTime(receiverOf(method, tag), tag.length)[place];
  return {
    method,
    offered: search?.guess ?? tag,
    aside: search && <SearchTimes search={search} place={place} />,
  };
}

const FRAMES: readonly ((tag: Uint8Array) => Frame)[] = [
  (tag) => ({
    heading:
      'A receiver compares the tag that it was sent with the right one. This program stops at the first byte that differs.',
    method: 'stop-early',
    offered: partlyRight(tag, 0),
    aside: <Attacker />,
  }),
  (tag) => ({
    heading: `Suppose that the first ${RIGHT_BYTES} bytes are right. The tag is still rejected, but how long does that take?`,
    method: 'stop-early',
    offered: partlyRight(tag, RIGHT_BYTES),
    isAsking: true,
    aside: <Attacker />,
  }),
  (tag) => ({
    heading:
      'Each right byte at the start adds one comparison. So the time tells the attacker how much of the tag is right.',
    method: 'stop-early',
    offered: partlyRight(tag, RIGHT_BYTES),
    aside: byRightBytes('stop-early', tag),
  }),
  (tag) => ({
    heading:
      'The attacker tries all 256 values of the first byte. One of them takes longer, so it must be the right one.',
    ...searching('stop-early', tag, 0),
  }),
  (tag) => ({
    heading:
      'The attacker keeps that value, and tries all 256 values of the second byte. Again, one takes longer.',
    ...searching('stop-early', tag, 1),
  }),
  (tag) => {
    const tries = triesOf(searchByTime(receiverOf('stop-early', tag), tag.length));
    return {
      heading: `For the last byte, one value is accepted. The whole tag took ${formatNumber(tries)} tries, where blind guessing could take 2^${8 * tag.length}.`,
      ...searching('stop-early', tag, tag.length - 1),
    };
  },
  (tag) => ({
    heading:
      'The cure is constant time: do the same work whatever the secret is. Now no value stands out, and the attack fails.',
    ...searching('constant', tag, 0),
  }),
];

export const compare: Scene = {
  title: 'Checking a tag',
  lastFrame: () => FRAMES.length - 1,
  async prepare({ settings: { at, otk, data }, lab }) {
    const run = await lab.ask((service) =>
      service.authenticate('2^26', fromHex(otk), fromHex(data), 0),
    );
    const tag = Uint8Array.from(run.tag);
    const { heading, method, offered, isAsking, aside } = (FRAMES[at] as (typeof FRAMES)[0])(tag);
    const check = isAsking ? undefined : receiverOf(method, tag)(offered);
    const outcome = check
      ? ` It is ${check.accepted ? 'accepted' : 'rejected'} after ${counted(check.comparisons, 'comparison')}.`
      : '';
    return {
      heading,
      description: `The right tag is ${toHex(tag)}, and the attacker offers ${toHex(offered)}.${outcome}`,
      source: 'Simulated. The number of bytes compared stands for the time, with no noise.',
      provenance: ['simulated'],
      widths: [MAJOR, MINOR],
      panels: [<Comparison {...{ method, tag, offered, check }} />, aside],
    };
  },
};
