import { memo } from 'react';
import type { ReactNode } from 'react';
import type { Design } from '../core/design.ts';
import { isReduced, nameWithCipher } from '../../hdl/catalogue/reduced.ts';
import { requireById } from '../../hdl/catalogue/index.ts';
import { listedDesigns } from './designs.ts';
import { OWN_FAMILY } from '../../hdl/catalogue/design.ts';

function groupOf(design: Design): string {
  if (design.origin.source === 'user') return OWN_FAMILY.title;
  const family = design.origin.family.title;
  return isReduced(design) ? `${family}, fewer rounds: not ChaCha20` : family;
}

interface DesignPickerProps {
  label?: string;
  design: Design;
  /** All that are listed, unless given. */
  choices?: readonly Design[];
  onChange: (design: Design) => void;
}

export const DesignPicker = memo(function DesignPicker({
  label = 'Design',
  design,
  choices = listedDesigns(),
  onChange,
}: DesignPickerProps): ReactNode {
  return (
    <select
      className="design-picker"
      aria-label={label}
      value={design.id}
      onChange={({ target }) => onChange(requireById(choices, target.value))}
    >
      {[...new Set(choices.map(groupOf))].map((group) => (
        <optgroup key={group} label={group}>
          {choices
            .filter((candidate) => groupOf(candidate) === group)
            .map((candidate) => (
              <option key={candidate.id} value={candidate.id}>
                {nameWithCipher(candidate)}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
});
