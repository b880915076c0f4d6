import { CircuitBoard, Network } from 'lucide-react';
import type { ReactNode } from 'react';
import { Segmented } from '../../ui/Segmented.tsx';
import type { ArchitectureParams } from './params.ts';

type Diagram = ArchitectureParams['diagram'];

/** Icons, because the heading needs the room. */
function option(value: Diagram, name: string, icon: ReactNode): readonly [Diagram, ReactNode] {
  return [
    value,
    <span role="img" aria-label={name} title={name} className="diagram-icon">
      {icon}
    </span>,
  ];
}

const OPTIONS = [
  option('schematic', 'Schematic', <CircuitBoard />),
  option('blocks', 'Block diagram', <Network />),
];

export function DiagramSwitch(props: {
  value: Diagram;
  onChange: (value: Diagram) => void;
}): ReactNode {
  return <Segmented label="Diagram" options={OPTIONS} {...props} />;
}
