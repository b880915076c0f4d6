/** ChaCha20's three optimisations, each as a question and then its answer. */
import type { Execution, Purpose } from '../../../../build/software/software.js';
import { BLOCK_BYTES } from '../../../core/simulation/stimulus.ts';
import { REPORTED_CYCLES } from '../../../core/figures/published/moelder.ts';
import { listed } from '../../../core/text/listed.ts';
import { counted, formatNumber } from '../../../core/text/numbers.ts';
import {
  describePublishedCycles,
  PublishedCycles,
  PUBLISHED_NOTE,
} from '../drawing/PublishedCycles.tsx';
import { MAJOR, MINOR } from '../scene.ts';
import type { Scene, SceneContext } from '../scene.ts';
import { fewer, OUR_COUNTS } from '../captions.ts';
import { encryptBlock, OPTIMISATIONS } from './instructionKinds.ts';
import type { Optimisation } from './instructionKinds.ts';
import { ciphertextText, Listing, quarterLength } from './Listing.tsx';
import { DETAIL_TOP, ProgramLengths, RotationBits, Savings } from './Savings.tsx';
import type { Version } from './Savings.tsx';

const ALL = { rotate: true, inline: true, unroll: true };
const FRAMES = [
  {},
  {},
  { rotate: true },
  { rotate: true },
  { rotate: true, inline: true },
  { rotate: true, inline: true },
  ALL,
  ALL,
];
const LAST = FRAMES.length - 1;

const NOTE =
  'These cannot be compared with our counts: they are for compiled C, on a processor and a message that are not named.';

const QUESTIONS: Record<Optimisation, string> = {
  rotate:
    'The C language has no rotation, so each one is written as two shifts and an OR. Can a processor do it in fewer steps?',
  inline:
    'A block calls this function 80 times, and each call saves and restores registers. Without the calls, which instructions are not needed?',
  unroll:
    'A loop repeats two rounds ten times, and counts as it goes. How much would writing out all ten save?',
};

function answer(id: Optimisation, { saved, run }: Version, before: Execution): string {
  const saving = `${formatNumber(saved)} instructions a block`;
  if (id === 'rotate')
    return `This processor can rotate right in one instruction, and left by n is the same as right by 32 − n. That saves ${saving}.`;
  const growth = `${formatNumber(before.programLength)} instructions to ${formatNumber(run?.programLength ?? 0)}`;
  return id === 'inline'
    ? `Inlining puts the function’s code in place of each call. It saves ${saving}, and the program goes from ${growth}.`
    : `Writing the loop out is called unrolling. It saves only ${saving}, and the program grows from ${growth}.`;
}

/** The plain code, then a version for each optimisation. `runs` has the code so far at each. */
async function versionsOf(
  { settings, lab, stimulus }: SceneContext,
  plain: Execution,
): Promise<{ versions: Version[]; runs: Execution[] }> {
  const versions: Version[] = [{ name: 'Plain code', run: plain, saved: 0 }];
  const runs = [plain];
  const on: Optimisation[] = [];
  for (const { id, name } of OPTIMISATIONS) {
    const before = runs.at(-1) ?? plain;
    if (settings[id]) on.push(id);
    const run = settings[id] ? await encryptBlock(lab, on, stimulus) : before;
    versions.push({ name, saved: before.total - run.total, ...(settings[id] && { run }) });
    runs.push(run);
  }
  return { versions, runs };
}

function describe(versions: readonly Version[], run: Execution, messageBytes: number): string {
  const totals = versions.flatMap(({ name, run }) =>
    run ? `${name}: ${run.total} run, from a program of ${run.programLength}.` : [],
  );
  return `The first quarter round is: ${run.listing.map(({ text }) => text).join('; ')}. Instructions for one block, by our count. ${totals.join(' ')} The ciphertext is ${ciphertextText(run, messageBytes)}.`;
}

/** The counts are for a whole block, however much of the message that is. */
function blockText(messageBytes: number): string {
  if (messageBytes === BLOCK_BYTES) return '';
  return messageBytes < BLOCK_BYTES
    ? `A whole block, for ${counted(messageBytes, 'byte')}`
    : `The first of ${formatNumber(Math.ceil(messageBytes / BLOCK_BYTES))} blocks`;
}

export const instructions: Scene = {
  title: 'ChaCha20 in code',
  hasStimulus: true,
  lastFrame: () => LAST,
  frames: FRAMES,
  async prepare(stage) {
    const { settings, lab, stimulus, change } = stage;
    const { at } = settings;
    const plain = await encryptBlock(lab, [], stimulus);
    const { versions, runs } = await versionsOf(stage, plain);
    const run = runs.at(-1) ?? plain;

    // Frames 1 to 6 take the optimisations in turn, whether the frame or the user switches them on.
    const index = Math.ceil(at / 2) - 1;
    const topic = OPTIMISATIONS[index];
    const version = versions[index + 1];
    const marked: Purpose | undefined = topic && !settings[topic.id] ? topic.saves : undefined;
    const chosen = OPTIMISATIONS.filter(({ id }) => settings[id]).map(({ name }) => name);
    let heading = `A processor runs one instruction at a time. In simple code, the 12 operations of a quarter round take ${quarterLength(plain)} instructions.`;
    if (topic && version)
      heading = marked ? QUESTIONS[topic.id] : answer(topic.id, version, runs[index] ?? plain);
    else if (chosen.length > 0)
      heading = `With ${listed(chosen).toLowerCase()}, a block takes ${formatNumber(run.total)} instructions, ${fewer(plain.total, run.total)} than plain code.`;

    const quotes = at === LAST;
    const rows = REPORTED_CYCLES.chacha;
    let detail = <ProgramLengths versions={versions} />;
    if (quotes) detail = <PublishedCycles y={DETAIL_TOP} rows={rows} note={NOTE} />;
    else if (at <= 2) detail = <RotationBits run={run} />;
    return {
      heading,
      description: `${describe(versions, run, stimulus.message.length)} ${quotes ? describePublishedCycles(rows, NOTE) : ''}`,
      source: quotes ? `${OUR_COUNTS} ${PUBLISHED_NOTE}` : OUR_COUNTS,
      provenance: quotes ? ['simulated', 'published'] : ['simulated'],
      controls: (
        <>
          {OPTIMISATIONS.map(({ id, name }) => (
            <button
              key={id}
              type="button"
              aria-pressed={settings[id]}
              onClick={() => change({ [id]: !settings[id] }, 'push')}
            >
              {name}
            </button>
          ))}
          <span className="soft">{blockText(stimulus.message.length)}</span>
        </>
      ),
      widths: [MAJOR, MINOR],
      panels: [
        <Listing plain={plain} run={run} messageBytes={stimulus.message.length} marked={marked} />,
        <>
          <Savings versions={versions} />
          {detail}
        </>,
      ],
    };
  },
};
