import { AEAD_PHASES, AEAD_REGISTERS } from '../../../../hdl/catalogue/designs/aead.ts';
import type { AeadDesign } from '../../../core/design.ts';
import type { AeadPhase } from '../../../../hdl/catalogue/designs/aead.ts';
import { toHex } from '../../../core/text/hex.ts';
import type { Frame } from '../../../core/simulation/samples.ts';
import { COUNTER_WORD, readIterative } from '../iterative/snapshot.ts';
import type { IterativeSnapshot } from '../iterative/snapshot.ts';
import { fired, KEY_BLOCK, outputActivity, POLY_ROW } from '../../snapshots/snapshot.ts';
import type { BlockActivity, Edge, SnapshotBase } from '../../snapshots/snapshot.ts';

const GET = 4;
const KEY_WORDS = 8;

export const PHASE_NAMES: Record<AeadPhase, string> = {
  idle: 'idle',
  key: 'key',
  nonce: 'nonce',
  oneTimeKey: 'one-time key',
  aad: 'AAD',
  message: 'message',
  lengths: 'lengths',
  tag: 'tag',
};

type RegisterName = keyof typeof AEAD_REGISTERS;

/** What the host has on channel A. */
export interface BusRequest {
  register: RegisterName;
  /** The word of that register, from 0. */
  index: number;
  /** Undefined for a read. */
  data: string | undefined;
  /** False while the design holds it back. */
  accepted: boolean;
}

/** A word that joins the block for Poly1305. */
export interface StoredWord {
  stream: 'aad' | 'text';
  /** The bytes of its stream that came before it. */
  offset: number;
  bytes: number;
}

type PolyStep = 'idle' | 'take' | 'lengths' | 'multiply' | 'reduce' | 'addS' | 'check';

export interface AeadSnapshot extends SnapshotBase {
  kind: 'aead';
  design: AeadDesign;
  phase: AeadPhase;
  decrypting: boolean;
  /** The ChaCha20 core. Its `block` is undefined for one that the message will not use. */
  cipher: IterativeSnapshot;
  request: BusRequest | undefined;
  /** An answer passes on channel D: a word, or only an acknowledgement. */
  answer: { data: string | undefined } | undefined;
  /** The word of the one-time key that is stored, from 0. */
  keyWord: number | undefined;
  stored: StoredWord | undefined;
  /** A partial block is closed with zeros. */
  padded: boolean;
  poly: PolyStep;
  /** How many digits of the block Poly1305 has used. */
  digitsDone: number;
  verdict: 'sealed' | 'authentic' | 'rejected' | undefined;
}

/** A register's bytes in the order that they are sent. Its hex has the last byte first. */
export function bytesOf(frame: Frame, signal: string): Uint8Array {
  return new Uint8Array(Uint32Array.from(frame.words(signal)).buffer);
}

export function tagOf({ after, design }: AeadSnapshot): string | undefined {
  const { tag, done } = design.drawing.roles.poly;
  return after.isHigh(done) ? toHex(bytesOf(after, tag)) : undefined;
}

function readRequest(
  {
    drawing: {
      roles: { bus },
    },
  }: AeadDesign,
  edge: Edge,
): BusRequest | undefined {
  const { before } = edge;
  const at = before.number(bus.aAddress);
  const found = Object.entries(AEAD_REGISTERS).findLast(([, { address }]) => address <= at);
  if (!found || !fired(edge, bus.aValid)) return undefined;
  return {
    register: found[0] as RegisterName,
    index: (at - found[1].address) / 4,
    data: before.number(bus.aOpcode) === GET ? undefined : before.hex(bus.aData),
    accepted: before.isHigh(bus.aReady),
  };
}

function readAnswer(
  {
    drawing: {
      roles: { bus },
    },
  }: AeadDesign,
  edge: Edge,
): AeadSnapshot['answer'] {
  if (!fired(edge, bus.dValid) || !fired(edge, bus.dReady)) return undefined;
  return { data: edge.before.isHigh(bus.dOpcode) ? edge.before.hex(bus.dData) : undefined };
}

function readStored(
  {
    drawing: {
      roles: { filter, lengths },
    },
  }: AeadDesign,
  edge: Edge,
): StoredWord | undefined {
  const stream = fired(edge, filter.storeAad) ? 'aad' : 'text';
  if (stream === 'text' && !fired(edge, filter.storeText)) return undefined;
  const offset = edge.before.number(lengths[stream]);
  return { stream, offset, bytes: edge.after.number(lengths[stream]) - offset };
}

function readPolyStep(
  {
    drawing: {
      roles: { poly, lengths, verdict },
    },
  }: AeadDesign,
  edge: Edge,
): PolyStep {
  const strobes: [PolyStep, string][] = [
    ['lengths', lengths.take],
    ['take', poly.take],
    ['multiply', poly.stepsLeft],
    ['reduce', poly.reduce],
    ['addS', poly.addS],
    ['check', verdict.check],
  ];
  return strobes.find(([, strobe]) => fired(edge, strobe))?.[0] ?? 'idle';
}

/**
 * Until it gets the message's counter, the core runs ahead from block 0. Those blocks are not used.
 */
function readCipher(design: AeadDesign, edge: Edge): IterativeSnapshot {
  const { roles } = design.drawing;
  const cipher = readIterative({ ...design, drawing: design.drawing.core }, edge);
  const forKey =
    AEAD_PHASES[edge.before.number(roles.phase)] === 'oneTimeKey' &&
    edge.before.number(roles.oneTimeKey.words) < KEY_WORDS;
  if (!forKey) return cipher;
  return {
    ...cipher,
    block: edge.after.words(roles.initial)[COUNTER_WORD] === 0 ? KEY_BLOCK : undefined,
    output: cipher.output && { ...cipher.output, block: KEY_BLOCK },
  };
}

function activitiesOf(
  { cycle, block, step, round, output }: IterativeSnapshot,
  poly: PolyStep,
): BlockActivity[] {
  if (cycle <= 0) return [{ block: KEY_BLOCK, kind: 'setUp' }];
  const activities = outputActivity(output);
  if (block !== undefined && step !== 'handOver')
    activities.push({ block, kind: step === 'wait' ? 'stall' : 'rounds', round });
  if (poly !== 'idle') {
    const begins = poly === 'take' || poly === 'lengths' || poly === 'reduce';
    activities.push({ block: POLY_ROW, kind: 'hash', begins });
  }
  return activities;
}

export function readAead(design: AeadDesign, edge: Edge): AeadSnapshot {
  const { roles } = design.drawing;
  const { before, after } = edge;
  const cipher = readCipher(design, edge);
  const poly = readPolyStep(design, edge);
  const decrypting = after.isHigh(roles.decrypt);
  const opened = after.isHigh(roles.verdict.authentic) ? 'authentic' : 'rejected';
  return {
    ...edge,
    kind: 'aead',
    design,
    cycle: after.cycle,
    written: undefined,
    output: cipher.output?.block === KEY_BLOCK ? undefined : cipher.output,
    activities: activitiesOf(cipher, poly),
    phase: AEAD_PHASES[after.number(roles.phase)] ?? 'idle',
    decrypting,
    cipher,
    request: readRequest(design, edge),
    answer: readAnswer(design, edge),
    keyWord: fired(edge, roles.oneTimeKey.store)
      ? before.number(roles.oneTimeKey.words)
      : undefined,
    stored: readStored(design, edge),
    padded: fired(edge, roles.filter.pad) && before.isHigh(roles.filter.index),
    poly,
    digitsDone: design.drawing.digits - after.number(roles.poly.stepsLeft),
    verdict: after.isHigh(roles.verdict.checked) ? (decrypting ? opened : 'sealed') : undefined,
  };
}
