import { Mail, Stamp } from 'lucide-react';
import { useId } from 'react';
import type { ReactNode } from 'react';
import { fieldBytes, hasOtherCipher } from '../../../hdl/catalogue/ciphers.ts';
import type { Design } from '../../core/design.ts';
import { readText, toHex } from '../../core/text/hex.ts';
import { fixedBytes, messageBytes } from '../../core/simulation/stimulus.ts';
import { useLinks } from '../../ui/address.ts';
import { CommittedRow } from '../../ui/fields.tsx';
import { MenuButton } from '../../ui/MenuButton.tsx';
import type { ArchitectureParams, SetArchitectureParams } from './params.ts';

const FIELDS = [
  {
    param: 'aad',
    label: 'AAD',
    name: 'associated data',
    parse: (message: string) => messageBytes({ message, encoding: 'hex' }),
  },
  {
    param: 'tag',
    label: 'Tag to check',
    name: 'tag',
    parse: (text: string, tagBytes: number) =>
      text ? fixedBytes(text, tagBytes) : new Uint8Array(),
  },
] as const;

interface AuthenticationControlsProps {
  design: Design;
  params: ArchitectureParams;
  set: SetArchitectureParams;
}

export function AuthenticationControls({
  design,
  params,
  set,
}: AuthenticationControlsProps): ReactNode {
  const id = useId();
  const link = useLinks();
  const tagBytes = fieldBytes(design.cipher, 'tag') ?? 0;
  return (
    <>
      <MenuButton menu={id} label="AAD and tag" icon={<Stamp />} />
      <section id={id} popover="auto" className="menu" aria-label="Associated data and tag">
        {FIELDS.map(({ param, label, name, parse }) => (
          <CommittedRow
            key={param}
            label={label}
            value={params[param]}
            placeholder="none"
            check={(text) => readText(name, () => parse(text, tagBytes)).problem}
            onCommit={(text) => set({ [param]: toHex(parse(text, tagBytes)) })}
          />
        ))}
        <p className="soft small">
          Both are hex. AAD is data that the tag protects, but that is not encrypted. With a tag, of{' '}
          {tagBytes} bytes, the message is taken as ciphertext: it is decrypted and checked.
        </p>
        {!hasOtherCipher(design) && (
          <a className="button" href={link('/record', { scene: 'send' })}>
            <Mail /> Follow a TLS record
          </a>
        )}
      </section>
    </>
  );
}
