import type { ReactNode } from 'react';
import type { AeadDesign } from '../../../core/design.ts';
import { PHASE_NAMES } from './snapshot.ts';
import type { AeadSnapshot } from './snapshot.ts';
import { roundsDone } from '../../snapshots/progress.ts';
import { range } from '../../../core/range.ts';
import { Caption, PART_HEIGHT, PARTS_Y } from '../../miniature/parts.tsx';
import type { MiniatureProps } from '../../miniature/parts.tsx';

/** Both cores at once: a row for ChaCha20's rounds, and one for Poly1305's digits. */
export function Aead({
  design,
  snapshot,
  width,
}: MiniatureProps<AeadDesign, AeadSnapshot>): ReactNode {
  const rows = [
    {
      steps: design.cipher.rounds,
      done: snapshot ? roundsDone(snapshot.cipher) : 0,
      tone: 'tone-block',
    },
    {
      steps: design.drawing.digits,
      done: snapshot?.poly === 'multiply' ? snapshot.digitsDone : 0,
      tone: 'tone-ink',
    },
  ];
  const height = PART_HEIGHT / rows.length;
  return (
    <>
      <Caption rule="rounds above, Poly1305 below" now={snapshot && PHASE_NAMES[snapshot.phase]} />
      {rows.flatMap(({ steps, done, tone }, row) =>
        range(steps).map((step) => (
          <rect
            key={`${row} ${step}`}
            className={step < done ? `pip solid ${tone}` : 'pip waiting'}
            x={(step * width) / steps}
            y={PARTS_Y + row * height}
            width={width / steps - 3}
            height={height - 2.5}
          />
        )),
      )}
    </>
  );
}
