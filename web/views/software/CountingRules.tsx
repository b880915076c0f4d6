import { Info } from 'lucide-react';
import { useId } from 'react';
import type { ReactNode } from 'react';
import { MOELDER_SOURCE } from '../../core/figures/published/moelder.ts';
import { MenuButton } from '../../ui/MenuButton.tsx';

const NAME = 'What is counted';

export function CountingRules(): ReactNode {
  const id = useId();
  return (
    <>
      <MenuButton menu={id} label={NAME} icon={<Info />} />
      <div id={id} popover="auto" className="menu software-rules" role="group" aria-label={NAME}>
        <p>
          <strong>The counts are ours.</strong> Each comes from running the code that gives the
          result. They are operations, not any processor’s cycles.
        </p>
        <p>
          <strong>ChaCha20</strong> runs on a simulated 32-bit processor. Every instruction counts
          one: arithmetic, a load or a store, one register pushed or popped, a jump.
        </p>
        <p>
          <strong>Poly1305 and Edwards25519</strong> count one for each multiplication, addition,
          subtraction, shift, AND, OR or XOR of words of up to 64 bits. Loads, stores, branches and
          loop counters are free, and so are reading the scalar’s digits and encoding the point.
        </p>
        <p>
          <strong>Checking a tag</strong> counts the bytes that are compared.
        </p>
        <p>
          <strong>Cycles in a dashed box are published,</strong> in a report that optimised the same
          algorithms: {MOELDER_SOURCE}.
        </p>
      </div>
    </>
  );
}
