/** Controls that several scenes have. */
import { Code, Dices } from 'lucide-react';
import { useCallback } from 'react';
import type { ReactNode } from 'react';
import { optionTitle } from '../../core/designNames.ts';
import { rtlText } from '../../hardware/rtlText.ts';
import { linesQuery, useSourceLink } from '../../hardware/sourceLink.ts';
import { Picker } from '../../ui/Picker.tsx';
import { useLatest } from '../../ui/useLatest.ts';
import { LAST_SEED, MASK_COUNT } from './params.ts';
import { PRESET_GROUPS, titleOf } from '../../core/gadgets/presets.ts';
import type { GadgetId } from '../../core/gadgets/presets.ts';
import { linesOf } from './rtl.ts';
import type { RtlPlace } from './rtl.ts';
import type { Change } from './scene.ts';

export function RtlLink({ place: { design, file, words } }: { place: RtlPlace }): ReactNode {
  const link = useSourceLink();
  // Without the text, the link still opens the file.
  const text = useLatest(useCallback(() => rtlText(`hdl/rtl/${file}`).catch(() => ''), [file]));
  return (
    <a className="button" href={link(design, linesQuery(file, linesOf(text ?? '', words)))}>
      <Code /> SystemVerilog
    </a>
  );
}

export function Rerandomise({ seed, change }: { seed: number; change: Change }): ReactNode {
  return (
    <button type="button" onClick={() => change({ seed: (seed % LAST_SEED) + 1 })}>
      <Dices /> Re-randomise
    </button>
  );
}

/** Steps through every sharing of the secrets in turn. */
export function OtherMasks({ masks, change }: { masks: number; change: Change }): ReactNode {
  return (
    <button type="button" onClick={() => change({ masks: (masks + 1) % MASK_COUNT })}>
      <Dices /> Other masks
    </button>
  );
}

export function PresetOptions(): ReactNode {
  return Object.entries(PRESET_GROUPS).map(([group, titles]) => (
    <optgroup key={group} label={group}>
      {Object.entries(titles).map(([id, title]) => (
        <option key={id} value={id}>
          {optionTitle({ title, id })}
        </option>
      ))}
    </optgroup>
  ));
}

interface GadgetChoiceProps {
  gadget: GadgetId;
  source: string;
  onChange: (gadget: GadgetId) => void;
}

export function GadgetChoice({ gadget, source, onChange }: GadgetChoiceProps): ReactNode {
  return (
    <Picker
      shown={titleOf(gadget)}
      aria-label="Gadget"
      value={gadget}
      onChange={({ target }) => onChange(target.value as GadgetId)}
    >
      {(source || gadget === 'own') && <option value="own">{titleOf('own')}</option>}
      <PresetOptions />
    </Picker>
  );
}

/** A control with its name in front. The control carries that name for screen readers itself. */
export function Named({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <span className="masking-named">
      <span className="soft" aria-hidden>
        {name}
      </span>
      {children}
    </span>
  );
}
