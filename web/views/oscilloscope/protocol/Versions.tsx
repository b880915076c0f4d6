/** The ways between the plain, the protected and the faulty designs of the other ciphers. */
import type { ReactNode } from 'react';
import { variantNote } from '../../../../hdl/catalogue/designs/caesar/variantNotes.ts';
import { DESIGNS, requireDesign } from '../../../core/catalogue.ts';
import type { Design } from '../../../core/design.ts';
import { useLinks } from '../../../ui/address.ts';
import { Segmented } from '../../../ui/Segmented.tsx';
import { opening } from '../params.ts';
import type { SetOscilloscopeParams, Settings } from '../params.ts';

const MASKS_OFF = 'masks off';
const LESSONS = DESIGNS.filter((design) => variantNote(design)?.isLesson);

interface VersionChoiceProps {
  design: Design;
  settings: Settings;
  set: SetOscilloscopeParams;
}

/** The catalogue's designs of one cipher, and the protected one with its masks off. */
export function VersionChoice({ design, settings, set }: VersionChoiceProps): ReactNode {
  const versions = DESIGNS.filter(({ cipher }) => cipher.name === design.cipher.name);
  const masked = versions.find(({ protection }) => protection);
  const options = versions.flatMap((version): [string, string][] => {
    const label = variantNote(version)?.label ?? (version.protection ? 'Protected' : 'Plain');
    return version === masked
      ? [
          [version.id, label],
          [MASKS_OFF, 'Masks off'],
        ]
      : [[version.id, label]];
  });
  function choose(choice: string): void {
    const isOff = choice === MASKS_OFF;
    const chosen = isOff && masked ? masked : requireDesign(choice);
    set({ ...opening(chosen, settings), masks: isOff ? 'off' : 'on' }, 'push');
  }
  return (
    <Segmented
      label={`Designs of ${design.cipher.title}`}
      value={design === masked && settings.masks === 'off' ? MASKS_OFF : design.id}
      options={options}
      onChange={choose}
    />
  );
}

export function VariantNote({ design }: { design: Design }): ReactNode {
  const note = variantNote(design);
  return (
    note && (
      <p className="reduced-note" role="note">
        {note.text}
      </p>
    )
  );
}

export function LessonLinks(): ReactNode {
  const link = useLinks();
  if (LESSONS.length === 0) return null;
  return (
    <>
      Faults to try:{' '}
      {LESSONS.map((design, place) => (
        <span key={design.id}>
          {place > 0 && ' or '}
          <a href={link('/oscilloscope', { design: design.id })}>
            {design.cipher.title} ({variantNote(design)?.label.toLowerCase()})
          </a>
        </span>
      ))}
      .
    </>
  );
}
