import { ListOrdered } from 'lucide-react';
import { memo, useId } from 'react';
import type { ReactNode } from 'react';
import { CHACHA_DESIGNS } from '../../core/catalogue.ts';
import type { PathElement } from '../../core/figures/measured/types.ts';
import { MenuButton } from '../../ui/MenuButton.tsx';
import { useSourceLink } from '../../hardware/sourceLink.ts';
import { medianError } from '../../core/figures/delayModel.ts';
import type { DelayModel } from '../../core/figures/delayModel.ts';
import { TableHead } from '../../ui/TableHead.tsx';
import { DELAY_MODEL } from './clockDomain.ts';
import type { ClockDomain } from './clockDomain.ts';
import { elementQuery } from './links.ts';
import { elementName, nanoseconds, signed } from './captions.ts';

function ErrorRow({ name, errors }: { name: string; errors: DelayModel['errors'] }): ReactNode {
  const percents = errors.map(({ error }) => 100 * error);
  const ends = [Math.min(...percents), Math.max(...percents)].map((end) => signed(end, 0));
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{errors.length}</td>
      <td>{Math.round(100 * (medianError(errors) ?? 0))}%</td>
      <td>{[...new Set(ends)].join(' to ')}%</td>
    </tr>
  );
}

function ModelErrors({ domain }: { domain: ClockDomain }): ReactNode {
  const { pathNs, unscaledNs, provenance } = domain;
  const { errors } = DELAY_MODEL;
  return (
    <>
      <h2>
        How far off is the estimate? <span className="provenance">estimated</span>
      </h2>
      <p>
        It packs the netlist into LUTs and carry chains, and guesses each wire’s delay from its
        fan-out. Each family’s wire delays are fitted to the measured clocks of ChaCha’s other
        families, never to its own.
      </p>
      {provenance !== 'estimated' && (
        <p>
          Here it gives {nanoseconds(unscaledNs)}, against the measured {nanoseconds(pathNs)}. That
          is an error of {signed(100 * (unscaledNs / pathNs - 1), 0)}%. On screen its arrivals are
          scaled to end with the measured path, so their agreement there says nothing of its
          accuracy. The errors below are before scaling.
        </p>
      )}
      {errors.length > 0 && (
        <table>
          <TableHead titles={['Family', 'Clocks', 'Median error', 'Range']} />
          <tbody>
            {[...new Set(errors.map(({ family }) => family))].map((name) => (
              <ErrorRow
                key={name}
                name={name}
                errors={errors.filter(({ family }) => family === name)}
              />
            ))}
            <ErrorRow
              name="all of ChaCha"
              errors={errors.filter(({ id }) => CHACHA_DESIGNS.some((design) => design.id === id))}
            />
          </tbody>
        </table>
      )}
    </>
  );
}

function LineLink({ designId, element }: { designId: string; element: PathElement }): ReactNode {
  const link = useSourceLink();
  const place = elementQuery(element);
  return (
    place && (
      <a href={link(designId, place)}>
        {place.file?.replace(/.*\/(chacha_|caesar_)?|\.sv$/g, '')}:{place.line}
      </a>
    )
  );
}

/** The estimate's error, and the path element by element. */
export const DetailsMenu = memo(function DetailsMenu({
  domain,
}: {
  domain: ClockDomain;
}): ReactNode {
  const { design, path, provenance } = domain;
  const id = useId();
  return (
    <>
      <MenuButton menu={id} label="Details" icon={<ListOrdered />} />
      <section
        id={id}
        popover="auto"
        className="menu timing-details"
        aria-label="Details of the path and the estimate"
        tabIndex={0}
      >
        <ModelErrors domain={domain} />
        <h2>
          The critical path, in ns <span className="provenance">{provenance}</span>
        </h2>
        <table>
          <TableHead titles={['Element', 'Wire', 'Logic', 'Source']} />
          <tbody>
            {path.map((element, place) => (
              <tr key={place}>
                <th scope="row">{elementName(element)}</th>
                <td>{element.routingNs.toFixed(2)}</td>
                <td>{element.logicNs.toFixed(2)}</td>
                <td>
                  <LineLink designId={design.id} element={element} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
});
