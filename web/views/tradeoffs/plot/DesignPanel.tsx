import { Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Design } from '../../../core/design.ts';
import { isDrawn } from '../../../core/design.ts';
import { Thumbnail } from '../../../hardware/schematic/Thumbnail.tsx';
import { useLinks } from '../../../ui/address.ts';
import { SelectRow } from '../../../ui/fields.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { whyOutside } from '../limits.ts';
import { useChoices } from '../params.ts';
import { withPin } from '../pins.ts';
import { whyNoPoint, findPoint } from '../points.ts';
import { Arithmetic } from './Arithmetic.tsx';
import { parametersOf, settingsOf, withSetting } from './designParameters.ts';

const LINKS = [
  ['architectures', 'Animation'],
  ['timing', 'Timing'],
  ['source', 'Source'],
] as const;

export function DesignPanel({ design }: { design: Design }): ReactNode {
  const [{ figures: source, pins }, set, limits] = useChoices();
  const link = useLinks();
  const point = findPoint(source, design.id);
  const outside = point && whyOutside(point, limits);
  const pinned = pins.includes(design.id);
  const pin = (): void =>
    set({
      pins: pinned ? pins.filter((id) => id !== design.id) : withPin(source, pins, design.id),
    });
  return (
    <>
      <h2>{design.title}</h2>
      {design.findings && (
        <p>
          This is your design.{' '}
          <a href={link(`/workbench/${design.id}`)}>Edit it in the workbench</a>.
        </p>
      )}
      {outside && <p className="tradeoff-note">{outside}</p>}
      {parametersOf(design).map((parameter) => {
        const shared = {
          label: parameter.label,
          value: parameter.read(design) ?? '',
          options: settingsOf(parameter, design).map((setting) => [setting, setting] as const),
          onChange: (setting: string) =>
            set({ design: withSetting(design, parameter, setting).id }),
        };
        return parameter.anywhere ? (
          <SelectRow key={parameter.label} {...shared} />
        ) : (
          <div key={parameter.label} className="form-row">
            <span>{parameter.label}</span>
            <Segmented {...shared} />
          </div>
        );
      })}
      <div className="design-links">
        {LINKS.map(([section, text]) => (
          <a key={section} className="button" href={link(`/${section}/${design.id}`)}>
            {text}
          </a>
        ))}
        <button
          type="button"
          className="icon"
          aria-label="Pin to compare"
          title="Pin to compare"
          aria-pressed={pinned}
          onClick={pin}
        >
          <Pin />
        </button>
      </div>
      {isDrawn(design) && <Thumbnail design={design} />}
      {point ? <Arithmetic point={point} source={source} /> : <p>{whyNoPoint(source, design)}</p>}
    </>
  );
}
