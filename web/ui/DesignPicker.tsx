import { memo } from 'react';
import type { ReactNode } from 'react';
import { DESIGNS, FAMILY_TITLES, requireDesign } from '../../hdl/catalogue.ts';
import type { Design } from '../../hdl/catalogue.ts';

interface DesignPickerProps {
  label?: string;
  design: Design;
  /** The whole catalogue, unless given. */
  choices?: readonly Design[];
  onChange: (design: Design) => void;
}

export const DesignPicker = memo(function DesignPicker({
  label = 'Design',
  design,
  choices = DESIGNS,
  onChange,
}: DesignPickerProps): ReactNode {
  return (
    <select
      className="design-picker"
      aria-label={label}
      value={design.id}
      onChange={({ target }) => onChange(requireDesign(target.value))}
    >
      {[...new Set(choices.map(({ family }) => family))].map((family) => (
        <optgroup key={family} label={FAMILY_TITLES[family]}>
          {choices
            .filter((candidate) => candidate.family === family)
            .map(({ id }) => (
              <option key={id}>{id}</option>
            ))}
        </optgroup>
      ))}
    </select>
  );
});
