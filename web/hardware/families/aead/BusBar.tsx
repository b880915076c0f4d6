import type { ReactNode } from 'react';
import { AEAD_REGISTERS } from '../../../../hdl/catalogue/designs/aead.ts';
import type { AeadSnapshot, BusRequest } from './snapshot.ts';
import { Cell, Label } from '../../../ui/glyphs.tsx';
import { Target } from '../../schematic/Target.tsx';
import { BUS_BOTTOM, LEFT, RIGHT } from './layout.ts';
import { memoByValue } from '../../../ui/memoByValue.ts';

const MIDDLE = BUS_BOTTOM / 2 + 1;
const CHANNEL = { y: 5, height: BUS_BOTTOM - 8 };
const REQUEST = { ...CHANNEL, x: 390, width: 400 };
const ANSWER = { ...CHANNEL, x: 930, width: 200 };

function requestText({ register, index, data, accepted }: BusRequest): string {
  const name = `${register.toUpperCase()}${AEAD_REGISTERS[register].words > 1 ? `[${index}]` : ''}`;
  return `${data ? `put ${name} ${data}` : `get ${name}`}${accepted ? '' : ', waiting'}`;
}

export const BusBar = memoByValue(function BusBar({
  request,
  answer,
  design,
}: Pick<AeadSnapshot, 'request' | 'answer' | 'design'>): ReactNode {
  const { bus } = design.drawing.roles;
  return (
    <g>
      <rect className="group" x={LEFT} y={2} width={RIGHT - LEFT} height={BUS_BOTTOM - 2} rx={8} />
      <text className="strong" x={LEFT + 12} y={MIDDLE}>
        TileLink-UL bus
      </text>
      <Label className="soft" x={REQUEST.x - 8} y={MIDDLE} textAnchor="end">
        request
      </Label>
      <Cell {...REQUEST} tone={request && (request.accepted ? 'tone-block' : 'tone-idle')}>
        {request && requestText(request)}
      </Cell>
      <Label className="soft" x={ANSWER.x - 8} y={MIDDLE} textAnchor="end">
        answer
      </Label>
      <Cell {...ANSWER} tone={answer && (answer.data ? 'tone-output' : 'tone-block')}>
        {answer && (answer.data ?? 'ack')}
      </Cell>
      <Target name="channel A" signal={bus.aData} {...REQUEST} />
      <Target name="channel D" signal={bus.dData} {...ANSWER} />
    </g>
  );
});
