import type { ReactNode } from 'react';
import { counted } from '../../../core/text/numbers.ts';
import { numberIn } from '../../../core/workbench/bench.ts';
import type { Port } from '../../../core/workbench/ports.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { CommittedRow } from '../../../ui/fields.tsx';
import { numberProblem } from './form.ts';
import type { FormProps } from './form.ts';
import { INPUT_ROLES, isDivided, OUTPUT_ROLES, roleOf, withRole } from './roles.ts';
import type { Role } from './roles.ts';

const nameProblem = (text: string): string | undefined =>
  /^[a-z_][\w$]*$/i.test(text) ? undefined : 'It needs a name of letters, digits and underscores.';

export function PortsForm({
  bench,
  change,
  ports,
}: FormProps & { ports: readonly Port[] }): ReactNode {
  function row(port: Port): ReactNode {
    const { kind, detail } = roleOf(bench, port);
    const assign = (role: Role): void => change(withRole(bench, ports, port, role));
    return (
      <li key={port.name}>
        <span>
          <code>{port.name}</code>{' '}
          <span className="soft small">
            {counted(port.width, 'bit')} {port.isInput ? 'in' : 'out'}
          </span>
        </span>
        {isDivided(bench, port) ? (
          <span className="soft small">The bench file divides it.</span>
        ) : (
          <Choice<Role['kind']>
            label={`Role of ${port.name}`}
            value={kind}
            options={port.isInput ? INPUT_ROLES : OUTPUT_ROLES}
            onChange={(chosen) => assign({ kind: chosen })}
          />
        )}
        {detail !== undefined && (
          <div className="unlabelled">
            <CommittedRow
              label={`${kind === 'constant' ? 'Number' : 'Name'} for ${port.name}`}
              value={detail}
              check={kind === 'constant' ? numberProblem : nameProblem}
              onCommit={(text) => assign({ kind, detail: text })}
            />
          </div>
        )}
      </li>
    );
  }
  return (
    <fieldset>
      <legend>Ports</legend>
      <p className="soft small">
        These roles were proposed from the ports’ names, so check each. Give the shares of one value
        the same name.
      </p>
      <ul className="port-roles">{ports.map(row)}</ul>
      {bench.done === undefined && (
        <CommittedRow
          label="Cycles to wait"
          value={String(bench.cycles ?? '')}
          check={numberProblem}
          onCommit={(text) => change({ cycles: numberIn(text) })}
        />
      )}
    </fieldset>
  );
}
