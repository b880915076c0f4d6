/** The low-cost AND, whose security depends on the order in which its input shares arrive. */
import type { Arrival } from '../../../../build/gadgets/gadgets.js';
import { counted } from '../../../core/text/numbers.ts';
import { Segmented } from '../../../ui/Segmented.tsx';
import { AllOrders } from '../drawing/AllOrders.tsx';
import { Timeline } from '../drawing/Timeline.tsx';
import { Formula } from '../drawing/typesetting.tsx';
import { analyseOrders, ordersText } from '../arrivalOrders.ts';
import { rtlOf } from '../rtl.ts';
import { WIDTH } from '../scene.ts';
import type { Scene } from '../scene.ts';
import { decimalText, secretText, valueOf } from '../captions.ts';
import { listed } from '../../../core/text/listed.ts';

function togglesText(arrival: Arrival): string {
  const [zero, one] = arrival.toggles.map(decimalText);
  const secret = secretText(arrival);
  const toggles = counted(valueOf(arrival.toggles[0]), 'output toggle');
  return zero === one
    ? `${toggles} whatever ${secret} is`
    : `${toggles} for ${secret} = 0, and ${one} for ${secret} = 1`;
}

function headingOf(steps: string[][], arrivals: Arrival[]): string {
  const leak = arrivals.findIndex(({ leaks }) => leaks);
  const at = leak < 0 ? arrivals.length - 1 : leak;
  const arrival = arrivals[at];
  if (!arrival) return '';
  const shares = listed(steps[at] ?? []);
  const verb = `${steps[at]?.length === 1 ? 'arrives' : 'arrive'}${at === arrivals.length - 1 ? ' last' : ''}`;
  return `When ${shares} ${verb}, the average is ${togglesText(arrival)}. This order ${leak < 0 ? 'does not leak' : 'leaks'}.`;
}

export const glitches: Scene = {
  title: 'Shares that arrive late',
  frames: [
    { order: 'x1,y0,y1,x0', asking: true },
    { order: 'x1,y0,y1,x0' },
    { order: 'x0,x1,y0,y1' },
    { order: 'x0,x1,y0,y1', progress: 1 },
    { order: 'x0,x1,y0,y1', progress: 1, start: 'uncleared', together: true },
  ],
  async prepare({ order: written, start, together, asking, progress }, lab, change) {
    const order = written.split(',');
    // The timeline is one entry of the table beside it, so that the two cannot disagree.
    const orders = await analyseOrders(lab, start, together);
    const { steps = [], arrivals = [] } =
      orders.find(({ shares }) => shares.join() === written) ?? {};
    const reorder = (shares: readonly string[]): void => change({ order: shares.join(',') });
    const sentences = arrivals.map(
      (arrival, at) =>
        `${listed(steps[at] ?? [])}: ${togglesText(arrival)}${arrival.leaks ? ', a leak' : ''}.`,
    );
    if (progress > 0) sentences.push(`${ordersText(orders)}.`);
    // The first leak, which the heading describes, or else the table once it is revealed.
    const leak = asking ? -1 : arrivals.findIndex(({ leaks }) => leaks);
    let subjectX = leak === 0 ? 0 : 0.4 * WIDTH;
    if (leak < 0 && progress > 0) subjectX = WIDTH;
    return {
      heading: asking
        ? `This two-share AND uses no random bit. Its inputs arrive in the order ${steps.map((shares) => shares.join(' with ')).join(', ')}. Does the switching of its outputs leak a secret?`
        : headingOf(steps, arrivals),
      rtl: rtlOf('lc-and', '', true),
      controls: (
        <>
          <Segmented
            label="The gate at the start"
            value={start}
            options={[
              ['cleared', 'From all zeros'],
              ['uncleared', 'From earlier operands'],
            ]}
            onChange={(chosen) => change({ start: chosen })}
          />
          <Segmented
            label="Arrivals"
            value={Number(together)}
            options={[
              [0, 'One by one'],
              [1, 'First three together'],
            ]}
            onChange={(chosen) => change({ together: chosen === 1 })}
          />
        </>
      ),
      picture: {
        centreX: subjectX,
        description: asking ? '' : sentences.join(' '),
        drawing: (
          <>
            <Formula x={4} y={18}>
              z0 = x0y0 ^ ( x0 | ~ y1 )
            </Formula>
            <Formula x={330} y={18}>
              z1 = x1y0 ^ ( x1 | ~ y1 )
            </Formula>
            <Timeline
              steps={steps}
              arrivals={asking ? undefined : arrivals}
              cleared={start === 'cleared'}
              onReorder={reorder}
            />
            <AllOrders orders={orders} current={order} revealed={progress > 0} onChoose={reorder} />
          </>
        ),
      },
    };
  },
};
