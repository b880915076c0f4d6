import { memo } from 'react';
import type { ReactNode } from 'react';
import { DESIGNS, requireDesign } from '../../hdl/catalogue.ts';
import type { Design } from '../../hdl/catalogue.ts';

const FAMILIES = [...new Set(DESIGNS.map(({ family }) => family))];

interface DesignPickerProps {
  label?: string;
  design: Design;
  onChange: (design: Design) => void;
}

export const DesignPicker = memo(function DesignPicker({
  label = 'Design',
  design,
  onChange,
}: DesignPickerProps): ReactNode {
  return (
    <select
      aria-label={label}
      value={design.id}
      onChange={({ target }) => onChange(requireDesign(target.value))}
    >
      {FAMILIES.map((family) => (
        <optgroup key={family} label={family.replace(/^./, (first) => first.toUpperCase())}>
          {DESIGNS.filter((candidate) => candidate.family === family).map(({ id }) => (
            <option key={id}>{id}</option>
          ))}
        </optgroup>
      ))}
    </select>
  );
});
