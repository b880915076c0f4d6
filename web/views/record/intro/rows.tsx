/** The rows and controls that several scenes have. */
import type { ReactNode } from 'react';
import { range } from '../../../core/range.ts';
import type { Row } from '../../../ui/bytes/ByteRow.tsx';
import { ByteSlider } from '../../../ui/bytes/ByteSlider.tsx';
import { Choice } from '../../../ui/Choice.tsx';
import type { SceneContext } from './scene.ts';

export function contentRow(y: number, bytes: Uint8Array, changes?: Partial<Row>): Row {
  return { y, bytes, label: 'Content', as: 'text', tone: 'tone-ink', ...changes };
}

export function keystreamRow(y: number, { keystream }: SceneContext, note: string): Row {
  return {
    y,
    bytes: keystream,
    label: 'Keystream',
    note,
    as: 'hex',
    tone: 'tone-block',
    operator: 'xor',
  };
}

export function ciphertextRow(y: number, bytes: Uint8Array, changes?: Partial<Row>): Row {
  return { y, bytes, label: 'Ciphertext', as: 'hex', tone: 'tone-output', ...changes };
}

/** Pressing one of its bytes moves the flip there. */
export function alteredRow(y: number, { altered, column, bit, onFlip }: SceneContext): Row {
  return ciphertextRow(y, altered.ciphertext, {
    label: 'Ciphertext received',
    note: `with bit ${bit} flipped`,
    isMarked: (each) => each === column,
    press: { label: (each) => `Flip a bit of byte ${each + 1}`, go: (each) => onFlip(each, bit) },
  });
}

export function FlipControls({ sent, column, bit, onFlip }: SceneContext): ReactNode {
  return (
    <>
      <ByteSlider
        label="Change byte"
        byte={column + 1}
        last={sent.ciphertext.length}
        onChange={(byte) => onFlip(byte - 1, bit)}
      />
      <Choice
        label="Bit to flip"
        value={bit}
        options={range(8).map((each) => [each, `Flip bit ${each}, worth ${2 ** each}`])}
        onChange={(chosen) => onFlip(column, chosen)}
      />
    </>
  );
}
