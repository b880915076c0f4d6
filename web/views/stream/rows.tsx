/** The rows that several scenes draw, each always in its own colour. */
import type { ReactNode } from 'react';
import type { Row } from '../../ui/bytes/ByteRow.tsx';
import { ByteSlider } from '../../ui/bytes/ByteSlider.tsx';
import { COLUMNS, firstShown } from '../../ui/bytes/layout.ts';
import type { SceneContext } from './scene.ts';

type RowMaker = (y: number, bytes: Uint8Array, changes?: Partial<Row>) => Row;

function maker(look: Pick<Row, 'label' | 'as' | 'tone' | 'operator'>): RowMaker {
  return (y, bytes, changes) => ({ ...look, y, bytes, ...changes });
}

export const messageRow = maker({ label: 'Message', as: 'text', tone: 'tone-ink' });
export const ciphertextRow = maker({ label: 'Ciphertext', as: 'hex', tone: 'tone-output' });
export const keystreamRow = maker({ label: 'Keystream', as: 'hex', tone: 'tone-block' });

/** The example's first byte of keystream flips only one bit, and its second flips five. */
const USUAL_BYTE = 2;

/** The column of the byte under discussion, from 0. */
export function chosenColumn({ params }: SceneContext, length: number): number {
  return Math.max(0, Math.min(params.byte ?? USUAL_BYTE, length) - 1);
}

/** The part of a long message that is on show, and a slider to move along it. */
export function along(
  context: SceneContext,
  length: number,
): { first: number; controls: ReactNode } {
  const column = chosenColumn(context, length);
  return {
    first: firstShown(length, column),
    controls: length > COLUMNS && (
      <ByteSlider
        label="Show byte"
        byte={column + 1}
        last={length}
        onChange={(byte) => context.change({ byte })}
      />
    ),
  };
}
