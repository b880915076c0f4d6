import type { ReactNode } from 'react';
import { AEAD_PHASES } from '../../../../hdl/catalogue/designs/aead.ts';
import { PHASE_NAMES } from './snapshot.ts';
import type { AeadSnapshot } from './snapshot.ts';
import { Label, lit } from '../../../ui/glyphs.tsx';
import { RegisterTarget } from '../../schematic/Register.tsx';
import { Track } from './Track.tsx';
import { memoByValue } from '../../../ui/memoByValue.ts';

const STEPS = AEAD_PHASES.slice(1);
const BOX = { x: 2, width: 132, height: 34 };
const TOP = 44;
const PITCH = 55;
const MIDDLE = BOX.x + BOX.width / 2;

/** The controller's phases, which a message goes through from top to bottom. */
export const PhaseList = memoByValue(function PhaseList({
  phase,
  design,
}: Pick<AeadSnapshot, 'phase' | 'design'>): ReactNode {
  const reached = STEPS.indexOf(phase);
  return (
    <g>
      <Label className="strong" x={MIDDLE} y={18}>
        phase
      </Label>
      {STEPS.map((step, place) => {
        const y = TOP + place * PITCH;
        const look = place === reached ? 'strong inverse' : place > reached ? 'soft' : '';
        return (
          <g key={step} data-phase={place === reached ? step : undefined}>
            {place > 0 && (
              <Track
                down
                from={[MIDDLE, y - PITCH + BOX.height]}
                to={[y]}
                tone={lit(place <= reached)}
              />
            )}
            <rect className={place === reached ? 'solid' : 'cell'} {...BOX} y={y} rx={17} />
            <Label className={look} x={MIDDLE} y={y + BOX.height / 2}>
              {PHASE_NAMES[step]}
            </Label>
          </g>
        );
      })}
      <RegisterTarget name="phase" signal={design.drawing.roles.phase} {...BOX} y={3} height={30} />
    </g>
  );
});
