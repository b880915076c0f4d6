import { ChevronDown } from 'lucide-react';
import { memo } from 'react';
import type { ReactNode } from 'react';
import type { Design } from '../core/design.ts';
import { isReduced } from '../../hdl/catalogue/reduced.ts';
import { requireById } from '../../hdl/catalogue/index.ts';
import { listedDesigns } from './designs.ts';
import { OWN_FAMILY } from '../../hdl/catalogue/design.ts';
import './designPicker.css';

function groupOf(design: Design): string {
  if (design.origin.source === 'user') return OWN_FAMILY.title;
  const family = design.origin.family.title;
  return isReduced(design) ? `${family}, fewer rounds: not ChaCha20` : family;
}

const nameOf = ({ title, id }: Design): string => `${title} · ${id}`;

interface DesignPickerProps {
  label?: string;
  /** Goes before the chosen design's title, where the label alone would not say what it is for. */
  prefix?: string;
  design: Design | undefined;
  /** All that are listed, unless given. */
  choices?: readonly Design[];
  onChange: (design: Design) => void;
  /** Offers to choose no design. */
  none?: { title: string; onChoose: () => void };
}

/** Titles are long, and a `select` cannot wrap them. So it lies unseen over the chosen title, on two lines. */
export const DesignPicker = memo(function DesignPicker({
  label = 'Design',
  prefix = '',
  design,
  choices = listedDesigns(),
  onChange,
  none,
}: DesignPickerProps): ReactNode {
  return (
    <span className="design-picker" title={design && nameOf(design)}>
      <span aria-hidden>{design ? prefix + design.title : `${label}…`}</span>
      <ChevronDown />
      <select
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
                  {nameOf(candidate)}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </span>
  );
});
