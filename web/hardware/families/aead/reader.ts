import { AEAD_REGISTERS } from '../../../../hdl/catalogue/designs/aead.ts';
import type { AeadDesign } from '../../../core/design.ts';
import { toHex } from '../../../core/text/hex.ts';
import { counted } from '../../../core/text/numbers.ts';
import { bytesOf, readAead, tagOf } from './snapshot.ts';
import type { AeadSnapshot, BusRequest, StoredWord } from './snapshot.ts';
import { KEY_BLOCK } from '../../snapshots/snapshot.ts';
import { roundsDone } from '../../snapshots/progress.ts';
import type { Reader } from '../../snapshots/reader.ts';
import { endsRound, occupants, stateWords } from '../../snapshots/singleBlock.ts';

function requestWords({ register, index, data }: BusRequest, decrypting: boolean): string {
  const word = `word ${index + 1} of ${AEAD_REGISTERS[register].words}`;
  const [given, result] = decrypting ? ['ciphertext', 'plaintext'] : ['plaintext', 'ciphertext'];
  const tagRead = decrypting ? 'asks for the tag, and gets only zeros' : `reads tag ${word}`;
  return {
    key: `writes key ${word}`,
    nonce: `writes nonce ${word}`,
    encrypt: 'asks for an encryption',
    decrypt: 'asks for a decryption',
    aad: 'writes a word of AAD',
    text: data ? `writes a word of ${given}` : `reads a word of ${result}`,
    tag: data ? `writes ${word} of the tag received` : tagRead,
    finish: 'ends the message',
    status: 'reads the status',
  }[register];
}

/** Undefined while a request is held back, so that the caption says what it is waiting for. */
function busWork({ request, answer, decrypting }: AeadSnapshot): string | undefined {
  if (request)
    return request.accepted ? `the host ${requestWords(request, decrypting)}` : undefined;
  if (answer)
    return answer.data ? 'the answer goes back over the bus' : 'the write is acknowledged';
  return 'the bus is idle';
}

function storing({ stream, offset, bytes }: StoredWord): string {
  const name = stream === 'aad' ? 'AAD' : 'ciphertext';
  return bytes < 4
    ? `the filter keeps the last ${counted(bytes, 'byte')} of ${name}, and zeroes the rest`
    : `${name} bytes ${offset + 1}–${offset + bytes} are stored for Poly1305`;
}

function cipherWork({ cipher: { block, round, step } }: AeadSnapshot): string | undefined {
  if (block === undefined) return undefined;
  if (round) return `ChaCha20 does round ${round} of block ${block}`;
  if (step === 'load') return `ChaCha20 loads block ${block}`;
  return step === 'add' ? `ChaCha20 finishes block ${block}` : undefined;
}

function dataWork(snapshot: AeadSnapshot): string | undefined {
  const { stored, padded, output, decrypting } = snapshot;
  if (stored) return storing(stored);
  if (padded) return 'the filter pads the block with zeros';
  if (!output) return busWork(snapshot) ?? cipherWork(snapshot);
  return `word ${output.index + 1} of block ${output.block} is ${decrypting ? 'decrypted' : 'encrypted'}`;
}

function polyWork({ poly, digitsDone, design }: AeadSnapshot): string | undefined {
  if (poly === 'take') return 'Poly1305 adds the stored block to its total, h';
  if (poly !== 'multiply') return undefined;
  return `Poly1305 multiplies its total by r (digit ${digitsDone} of ${design.drawing.digits})`;
}

function keyWork(snapshot: AeadSnapshot): string {
  const { keyWord, cipher } = snapshot;
  if (keyWord !== undefined)
    return `One-time key: word ${keyWord + 1} of block 0 ${keyWord < 4 ? `has some bits cleared, and becomes part r${keyWord} of the multiplier` : 'becomes part of s, which is added last'}`;
  const work = cipher.step === 'handOver' ? 'block 0 is saved as keystream' : cipherWork(snapshot);
  return `One-time key: ${work}`;
}

const VERDICTS = {
  sealed: 'The tag is ready',
  authentic: 'The tags match, so the message is authentic',
  rejected: 'The tags differ, so the message is rejected',
};

const CLOSING_STEPS: Partial<Record<AeadSnapshot['poly'], string>> = {
  lengths: 'The two lengths are Poly1305’s last block, and it adds them to h',
  reduce: 'Poly1305 takes the remainder of h, modulo its prime',
  addS: 'Poly1305 adds s to h, which makes the tag',
};

function clause(snapshot: AeadSnapshot): string {
  const { cycle, phase, verdict, poly, request, answer } = snapshot;
  if (cycle === 0)
    return `Set-up ends, and the ${snapshot.decrypting ? 'de' : 'en'}cryption begins`;
  if (phase === 'idle' && !request && !answer)
    return 'The design has been reset, and waits for a key, a nonce and a start';
  if (cycle < 0) return `Set-up: ${busWork(snapshot)}`;
  if (phase === 'oneTimeKey') return keyWork(snapshot);
  if (verdict) return [VERDICTS[verdict], busWork(snapshot) ?? []].flat().join('; ');
  const works = [dataWork(snapshot), polyWork(snapshot)].filter((work) => work !== undefined);
  const together = works.join(', while ') || 'the host’s request waits its turn';
  return CLOSING_STEPS[poly] ?? together.replace(/^./, (first) => first.toUpperCase());
}

function contents(snapshot: AeadSnapshot): string[] {
  const { after, design, cipher } = snapshot;
  const { filter, lengths, poly } = design.drawing.roles;
  const tag = tagOf(snapshot);
  return [
    `The state is ${stateWords(cipher).join(' ')}.`,
    `The block for Poly1305 is ${toHex(bytesOf(after, filter.block))}.`,
    `The lengths are ${after.number(lengths.aad)} of AAD and ${after.number(lengths.text)} of text.`,
    `The four sums are ${poly.sums.map((sum) => after.hex(sum)).join(' ')}.`,
    ...(tag ? [`The tag computed is ${tag}.`] : []),
  ];
}

export const AEAD_READER: Reader<AeadDesign, AeadSnapshot> = {
  read: readAead,
  blockSignals: ({
    drawing: {
      roles: { state, buffer, oneTimeKey, poly },
    },
  }) => [state.words, buffer, oneTimeKey.register, poly.factor, ...poly.sums],
  clause,
  contents,
  endsRound: ({ cipher }) => endsRound(cipher),
  blocksUnderWay: ({ cipher }) =>
    cipher.block === KEY_BLOCK ? [] : occupants(cipher, roundsDone(cipher)),
  chartCycles: (period) => 25 + 2 * period,
};
