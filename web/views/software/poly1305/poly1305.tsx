/** Poly1305 in two radices, side by side. */
import type { ReactNode } from 'react';
import type { Authentication, Counts, Radix } from '../../../../build/software/software.js';
import { fromHex, toHex } from '../../../core/text/hex.ts';
import { REPORTED_POLY1305_BYTES } from '../../../core/figures/published/moelder.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { counted, formatNumber } from '../../../core/text/numbers.ts';
import { range } from '../../../core/range.ts';
import { RFC_POLY1305 } from '../params.ts';
import { HALF } from '../scene.ts';
import type { Scene } from '../scene.ts';
import { OUR_COUNTS } from '../captions.ts';
import { costSlide } from './cost.tsx';
import { describeCounts, totalOf } from './counts.ts';
import { blockCount, frameAt, lastFrame, STAGES } from './frames.ts';
import type { Frame } from './frames.ts';
import { limbHex } from './Limbs.tsx';
import { MessageMenu } from './MessageMenu.tsx';
import { describeProduct, productName } from './Products.tsx';
import { RadixPanel } from './RadixPanel.tsx';

/** A clicker goes through the first block stage by stage, then through this many more whole. */
const CLICKED_BLOCKS = 3;

type ProductParam = 'product8' | 'product26';

const tagOf = ({ tag }: Authentication): string => toHex(Uint8Array.from(tag));

/** The block's new h, as one number in hex. */
function carried({ working, limbBits }: Authentication): string {
  const limbs = working?.after ?? [];
  return limbs
    .reduceRight((high, limb) => (high << BigInt(limbBits)) + BigInt(limb), 0n)
    .toString(16);
}

function headingOf({ stage, block }: Frame, bytes: Authentication, words: Authentication): string {
  switch (stage) {
    case 'key':
      return 'Poly1305 computes a tag with 130-bit numbers. They do not fit in a register, so they are cut into pieces called limbs.';
    case 'cut':
      return `Block ${formatNumber(block + 1)} of the message is cut into limbs. Its bytes are 8-bit limbs already, but 26-bit limbs need shifts and ANDs.`;
    case 'add':
      return `The block is added to the running value h, one limb at a time. That takes ${bytes.r.length} sums on the left, and ${words.r.length} on the right.`;
    case 'multiply':
      return `Then h is multiplied by r, each limb by each limb: ${bytes.working?.products.length} products on the left, and ${words.working?.products.length} on the right. The result is too long.`;
    case 'fold':
      return `Only the remainder modulo 2^130 − 5 is needed. So 2^130 counts as 5, 2^136 as ${bytes.fold}, and the high columns move down.`;
    case 'carry':
      return carried(bytes) === carried(words)
        ? `Each column is summed, and passes its carry on. On both sides, h is now ${carried(bytes)}.`
        : 'Each column is summed, and passes its carry on. Until the end, the two values of h may differ by 2^130 − 5.';
    default:
      return tagOf(bytes) === tagOf(words)
        ? `Adding s, the key’s second half, gives the same tag on both sides: on the left after ${formatNumber(totalOf(bytes.counts))} operations, and on the right after ${formatNumber(totalOf(words.counts))}.`
        : 'The two tags differ.';
  }
}

function countsAt({ stage }: Frame, run: Authentication): Counts {
  if (stage === 'key') return run.keyCounts;
  return stage === 'tag' || stage === 'cost' || !run.working
    ? run.counts
    : run.working.counts[stage];
}

function describe(frame: Frame, run: Authentication, product: number): string {
  const { working, limbBits } = run;
  const number = (name: string, limbs: number[] = []): string =>
    `${name} is ${limbs
      .map((limb) => limbHex(limb, limbBits))
      .reverse()
      .join(' ')}`;
  const state = {
    key: number('r', run.r),
    cut: number('m', working?.block),
    add: number('h + m', working?.sum),
    multiply: working && describeProduct(run, working, product),
    fold: `${run.r.length - 1} columns are multiplied by ${run.fold}`,
    carry: number('h', working?.after),
    tag: `the tag is ${tagOf(run)}`,
    cost: '',
  }[frame.stage];

  return `In radix 2^${limbBits}, ${state}, after ${describeCounts(countsAt(frame, run))}.`;
}

export const poly1305: Scene = {
  title: 'Poly1305',
  lastFrame: ({ data }) => lastFrame(blockCount(data)),
  shortcut({ data }) {
    const last = lastFrame(blockCount(data));
    const early = range(STAGES.length * (1 + CLICKED_BLOCKS) + 1).filter(
      (at) => at < last - 1 && (at < STAGES.length || at % STAGES.length === 0),
    );
    return { stops: [...early, last - 1, last], unit: 'Stage', frames: 1 };
  },
  async prepare({ settings, lab, change }) {
    const { at, otk, data } = settings;
    const blocks = blockCount(data);
    const frame = frameAt(at, blocks);
    const isCost = frame.stage === 'cost';
    const message = isCost ? new Uint8Array(REPORTED_POLY1305_BYTES) : fromHex(data);
    const inRadix = (radix: Radix): Promise<Authentication> =>
      lab.ask((service) => service.authenticate(radix, fromHex(otk), message, frame.block));
    const [bytes, words] = [await inRadix('2^8'), await inRadix('2^26')];
    if (isCost) return { ...costSlide(bytes.counts, words.counts), readout: 'The cost' };

    const panel = (run: Authentication, param: ProductParam): ReactNode => (
      <RadixPanel
        run={run}
        frame={frame}
        rBytes={bytes.r.slice(0, 16)}
        counts={countsAt(frame, run)}
        most={Math.max(totalOf(bytes.counts), totalOf(words.counts))}
        chosen={settings[param]}
        onChoose={(product) => change({ [param]: product })}
      />
    );
    const productChoice = ({ r, limbBits }: Authentication, param: ProductParam): ReactNode => (
      <Choice
        label={`Product of ${limbBits}-bit limbs`}
        value={settings[param]}
        options={range(r.length ** 2).map((product) => [
          product,
          `${limbBits} bits: ${productName(product, r.length)}`,
        ])}
        onChange={(product) => change({ [param]: product })}
      />
    );
    const isExample = otk === RFC_POLY1305.otk && data === RFC_POLY1305.data;
    const place = `Block ${formatNumber(frame.block + 1)} of ${formatNumber(blocks)}`;
    return {
      heading: headingOf(frame, bytes, words),
      description: `${describe(frame, bytes, settings.product8)} ${describe(frame, words, settings.product26)}`,
      source: OUR_COUNTS,
      provenance: ['simulated'],
      readout: frame.stage === 'key' || frame.stage === 'tag' ? `The ${frame.stage}` : place,
      controls: (
        <>
          <MessageMenu />
          <span className="soft">
            {isExample && 'RFC 8439’s example: '}
            {counted(message.length, 'byte')} in {counted(blocks, 'block')}
          </span>
          {(frame.stage === 'multiply' || frame.stage === 'fold') && (
            <>
              {productChoice(bytes, 'product8')}
              {productChoice(words, 'product26')}
            </>
          )}
        </>
      ),
      widths: [HALF, HALF],
      panels: [panel(bytes, 'product8'), panel(words, 'product26')],
    };
  },
};
