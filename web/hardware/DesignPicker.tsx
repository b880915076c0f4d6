import { memo } from 'react';
import type { ReactNode } from 'react';
import type { Design } from '../core/design.ts';
import { isReduced } from '../../hdl/catalogue/reduced.ts';
import { requireById } from '../../hdl/catalogue/index.ts';
import { optionTitle } from '../core/designNames.ts';
import { listedDesigns } from './designs.ts';
import { OWN_FAMILY } from '../../hdl/catalogue/design.ts';
import { Picker } from '../ui/Picker.tsx';
import './designPicker.css';

function groupOf(design: Design): string {
  if (design.origin.source === 'user') return OWN_FAMILY.title;
  const family = design.origin.family.title;
  return isReduced(design) ? `${family}, fewer rounds: not ChaCha20` : family;
}

/** So that a line breaks neither inside an id, nor between a number and its noun. */
const unbroken = (text: string): string =>
  text.replace(/(?<=\d) (?=[a-z])/g, '\u00a0').replaceAll('-', '-\u2060');

interface DesignPickerProps {
  label?: string;
  /** What it says of the chosen design while it is closed. By default, its title. */
  shown?: (design: Design) => string;
  design: Design | undefined;
  /** All that are listed, unless given. */
  choices?: readonly Design[];
  onChange: (design: Design) => void;
  /** Offers to choose no design. */
  none?: { title: string; onChoose: () => void };
}

export const DesignPicker = memo(function DesignPicker({
  label = 'Design',
  shown = ({ title }) => title,
  design,
  choices = listedDesigns(),
  onChange,
  none,
}: DesignPickerProps): ReactNode {
  return (
    <Picker
      className="design-picker"
      title={design && optionTitle(design)}
      shown={design ? unbroken(shown(design)) : `${label}…`}
      aria-label={label}
      value={design?.id ?? ''}
      onChange={({ target }) =>
        target.value ? onChange(requireById(choices, target.value)) : none?.onChoose()
      }
    >
      {none && <option value="">{none.title}</option>}
      {[...new Set(choices.map(groupOf))].map((group) => (
        <optgroup key={group} label={group}>
          {choices
            .filter((candidate) => groupOf(candidate) === group)
            .map((candidate) => (
              <option key={candidate.id} value={candidate.id}>
                {optionTitle(candidate)}
              </option>
            ))}
        </optgroup>
      ))}
    </Picker>
  );
});
