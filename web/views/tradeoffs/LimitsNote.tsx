import type { ReactNode } from 'react';
import { listed } from '../../core/text/listed.ts';
import { isLimited, requirements } from './limits.ts';
import { PARTS } from './metrics.ts';
import { useChoices } from './params.ts';
import { useSceneLinks } from './SceneFrame.tsx';

/** States the plot's limits, in another scene that applies them. */
export function LimitsNote({ children }: { children?: string }): ReactNode {
  const [{ figures: source }, , limits] = useChoices();
  const link = useSceneLinks();
  return (
    isLimited(limits) && (
      <p className="tradeoff-note" role="note" aria-label="Limits">
        <a href={link('plot', { panel: 'limits' })}>Limits</a> on the {PARTS[source]} figures:{' '}
        {listed(requirements(limits))}. {children}
      </p>
    )
  );
}
