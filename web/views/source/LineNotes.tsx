import type { ReactNode } from 'react';
import type { SignalInfo } from '../../../build/engine/engine.js';
import { counted } from '../../core/text/numbers.ts';
import { localName, siblingGroups } from '../../core/instance.ts';
import type { Instance } from '../../core/instance.ts';
import type { SourceLinks } from './links.ts';

const PARAMETER = /^\s*(?:parameter|localparam)\b[^=]*?(\w+)\s*=\s*([^,;/]*)/;

interface LineNotesProps {
  line: number;
  text: string;
  instance: Instance;
  /** Those that this line declares. */
  registers: SignalInfo[];
  links: SourceLinks;
}

/** What a line means in one instance: a parameter's value, the registers or the instances it makes. */
export function LineNotes({ line, text, instance, registers, links }: LineNotesProps): ReactNode {
  const [, parameter = '', written = ''] = PARAMETER.exec(text) ?? [];
  const value = instance.parameters[parameter] ?? instance.constants[parameter];
  const placed = siblingGroups(instance).find(([first]) => first.placedAt === line);
  const [register] = registers;
  return (
    <>
      {value !== undefined && value !== written.trim().replace(/^1'b/, '') && (
        <span className="note">
          <b>{value}</b> in this instance
        </span>
      )}
      {register && (
        <a className="note" href={links.watch(register.name)}>
          watch{' '}
          {registers.length > 1
            ? localName(register.name)
            : counted(register.width, 'register bit')}
        </a>
      )}
      {placed && (
        <a className="note" href={links.instance(placed[0])}>
          open {placed[0].module}
          {placed.length > 1 && ` ×${placed.length}`}
        </a>
      )}
    </>
  );
}
