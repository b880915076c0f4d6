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

/** What a variant is for, or else the way to the variants that teach a fault. */
export function VersionNote({ design }: { design: Design }): ReactNode {
  const link = useLinks();
  const note = variantNote(design);
  return (
    <p className="reduced-note" role="note">
      {note?.text ?? (
        <>
          Masking can fail through a small fault. Try{' '}
          {LESSONS.map((each, place) => (
            <span key={each.id}>
              {place > 0 && (place < LESSONS.length - 1 ? ', ' : ' or ')}
              <a href={link('/oscilloscope', { design: each.id })}>
                {each.cipher.title} ({variantNote(each)?.label.toLowerCase()})
              </a>
            </span>
          ))}
          .
        </>
      )}
    </p>
  );
}
