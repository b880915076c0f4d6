/** What the views that are a run of scenes have in common. */
import type { ReactNode } from 'react';
import { Choice } from './Choice.tsx';

interface SceneChoiceProps<Id extends string> {
  /** In order. */
  ids: readonly Id[];
  scenes: Record<Id, { title: string }>;
  value: Id;
  onChange: (id: Id) => void;
}

export function SceneChoice<Id extends string>({
  ids,
  scenes,
  ...choice
}: SceneChoiceProps<Id>): ReactNode {
  const options = ids.map((id, place) => [id, `${place + 1}. ${scenes[id].title}`] as const);
  return <Choice label="Scene" options={options} {...choice} />;
}

interface SceneBodyProps {
  className: string;
  /** What is on show answers an earlier question. */
  busy: boolean;
  controls: ReactNode;
  /** Stands at the far end of the controls, before the provenance. */
  aside: ReactNode;
  provenance: readonly string[];
  children: ReactNode;
}

/** A row of controls over a picture, which takes the class `scene-picture`. */
export function SceneBody({
  className,
  busy,
  controls,
  aside,
  provenance,
  children,
}: SceneBodyProps): ReactNode {
  return (
    <div className={`scene-body ${className}`} aria-busy={busy}>
      <div className="scene-controls">
        {controls}
        <span className="scene-origin">
          {aside}
          <span className="provenance">{provenance.join(', ')}</span>
        </span>
      </div>
      {children}
    </div>
  );
}
