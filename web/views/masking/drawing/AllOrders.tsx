import type { ReactNode } from 'react';
import { Hotspot } from '../../../ui/glyphs.tsx';
import { ordersText } from '../arrivalOrders.ts';
import type { Order } from '../arrivalOrders.ts';
import { Mark } from './parts.tsx';
import { Names } from './typesetting.tsx';

const LEFT = 846;
const CELL = { width: 196, height: 38 };
const GROUP = { top: 48, pitch: 248 };

interface AllOrdersProps {
  orders: readonly Order[];
  current: readonly string[];
  revealed: boolean;
  onChoose: (order: readonly string[]) => void;
}

/** Every order of four shares, in a block for each share that can be last. */
export function AllOrders({ orders, current, revealed, onChoose }: AllOrdersProps): ReactNode {
  return (
    <>
      <text x={LEFT + 4} y={18} className="strong" fontSize={22}>
        {revealed ? ordersText(orders) : `Which of the ${orders.length} orders leak?`}
      </text>
      {current.toSorted().flatMap((last, group) =>
        orders
          .filter(({ shares }) => shares.at(-1) === last)
          .map(({ shares, leaks }, row) => {
            const x = LEFT + (group % 2) * CELL.width;
            const y = GROUP.top + Math.floor(group / 2) * GROUP.pitch + row * CELL.height;
            const box = { x: x + 2, y: y + 2, width: CELL.width - 8, height: CELL.height - 4 };
            const middle = y + CELL.height / 2;
            const verdict = leaks ? 'leaks' : 'no leak';
            return (
              <g key={shares.join()} data-order={revealed ? verdict : ''}>
                <rect
                  className={revealed && leaks ? 'cell marked thin tone-accent' : 'cell'}
                  {...box}
                  rx={6}
                />
                {shares.map((share, at) => (
                  <Names
                    key={share}
                    names={[share]}
                    x={x + 24 + at * 34}
                    y={middle - 3}
                    fontSize={21}
                    className={share === last ? 'strong' : undefined}
                  />
                ))}
                {revealed && <Mark x={x + 168} y={middle} good={!leaks} />}
                <Hotspot
                  label={`Order ${shares.join(', ')}${revealed ? `: ${verdict}` : ''}`}
                  pressed={shares.join() === current.join()}
                  {...box}
                  onPress={() => onChoose(shares)}
                />
              </g>
            );
          }),
      )}
    </>
  );
}
