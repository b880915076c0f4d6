import { Eye, EyeOff } from 'lucide-react';
import { memo } from 'react';
import type { ReactNode } from 'react';
import { takesMasks, takesStalls } from '../../../hdl/catalogue/design.ts';
import type { Design } from '../../core/design.ts';
import { DesignPicker } from '../../hardware/DesignPicker.tsx';
import { AuthenticationControls } from './AuthenticationControls.tsx';
import { BackPressureButton } from './BackPressureButton.tsx';
import { DiagramSwitch } from './DiagramSwitch.tsx';
import { MaskControls } from './MaskControls.tsx';
import type { ArchitectureParams, SetArchitectureParams } from './params.ts';

interface DesignControlsProps {
  design: Design;
  /** Whether it has a schematic, even while its block diagram is shown. */
  hasSchematic: boolean;
  /** Whether its contents can be hidden for a question. */
  canHide: boolean;
  params: ArchitectureParams;
  set: SetArchitectureParams;
  onDesign: (design: Design) => void;
}

/** The controls beside the heading, none of which depends on the cycle. */
export const DesignControls = memo(function DesignControls({
  design,
  hasSchematic,
  canHide,
  params,
  set,
  onDesign,
}: DesignControlsProps): ReactNode {
  const masked = takesMasks(design.protocol);
  const streams = takesStalls(design.protocol);
  // With both kinds of control, their words would leave the heading no room.
  const compact = masked && streams;
  return (
    <>
      <span className="provenance">simulated</span>
      <DesignPicker design={design} onChange={onDesign} />
      {hasSchematic && !(canHide && params.hide) && (
        <DiagramSwitch value={params.diagram} onChange={(diagram) => set({ diagram }, 'push')} />
      )}
      {masked && <MaskControls {...{ params, set, compact }} />}
      {streams && <BackPressureButton {...{ params, set, compact }} />}
      {design.cipher.authenticates && (
        <AuthenticationControls design={design} params={params} set={set} />
      )}
      {canHide && (
        <button type="button" onClick={() => set({ hide: !params.hide })}>
          {params.hide ? <Eye /> : <EyeOff />} {params.hide ? 'Reveal' : 'Hide'}
        </button>
      )}
    </>
  );
});
