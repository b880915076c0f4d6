/** A form made from a schema's titles, so that a new kind of question needs no code here. */
import type { ReactNode } from 'react';
import { useEditing } from './editing.ts';
import { valueAt } from './edits.ts';
import type { Path } from './edits.ts';
import {
  Findings,
  ListField,
  NumberField,
  SelectField,
  TextField,
  CheckboxField,
} from './fields.tsx';
import type { FieldProps, Option } from './fields.tsx';
import { optionsOf } from './schemaShape.ts';
import type { Shape } from './schemaShape.ts';

function rangeOf({ minimum, maximum }: Shape): string | undefined {
  if (minimum === undefined || maximum === undefined) return undefined;
  return `${minimum.toLocaleString('en')} to ${maximum.toLocaleString('en')}`;
}

/** In an assignment's question, a field may be a value that is drawn for each student. */
function useDrawnOptions(path: Path): Option[] {
  const values = valueAt(useEditing().draft, ['assignment', 'values']);
  if (path[0] !== 'steps' || !Array.isArray(values)) return [];
  return values
    .filter((value) => valueAt(value, ['among']))
    .map((value) => `{${String(valueAt(value, ['name']))}}`)
    .map((value) => ({ value, text: value, group: 'Drawn for each student' }));
}

function Part({
  shape,
  optional,
  ...field
}: FieldProps & { shape: Shape; optional: boolean }): ReactNode {
  const { draft, set } = useEditing();
  const isSet = valueAt(draft, field.path) !== undefined;
  return (
    <>
      {optional && (
        <CheckboxField
          label={field.label}
          checked={isSet}
          onChange={(on) => set(field.path, on ? {} : undefined)}
        />
      )}
      {isSet && (
        <div className="editor-part">
          <SchemaFields path={field.path} shape={shape} />
        </div>
      )}
    </>
  );
}

function SchemaField({
  shape,
  optional,
  ...field
}: FieldProps & { shape: Shape; optional: boolean }): ReactNode {
  const { draft, set } = useEditing();
  const drawn = useDrawnOptions(field.path);
  const { type, items = {}, minItems, maxItems } = shape;
  const options = optionsOf(shape);
  const usual =
    typeof shape.default === 'string' || typeof shape.default === 'number'
      ? String(shape.default)
      : undefined;
  if (options) {
    const none = optional && usual === undefined ? [{ value: '', text: 'None' }] : [];
    return <SelectField {...field} options={[...none, ...drawn, ...options]} fallback={usual} />;
  }
  if (type === 'object') return <Part {...{ shape, optional }} {...field} />;
  if (type === 'integer' || type === 'number')
    return <NumberField {...field} placeholder={usual ?? rangeOf(shape)} />;
  if (type === 'boolean') {
    const checked = (valueAt(draft, field.path) ?? shape.default) === true;
    return (
      <CheckboxField label={field.label} checked={checked} onChange={(on) => set(field.path, on)} />
    );
  }
  if (type !== 'array') return <TextField {...field} optional={optional} />;
  const isRecord = items.type === 'object';
  if (!isRecord && !optionsOf(items))
    return <NumberField {...field} help="With commas between them." list={{}} />;
  return (
    <ListField
      {...field}
      noun={isRecord ? 'value' : (items.title?.toLowerCase() ?? 'item')}
      blank={isRecord ? {} : ''}
      isFixed={minItems !== undefined && minItems === maxItems}
    >
      {(path, label) => (
        <SchemaField {...{ path, label }} shape={items} optional={false} hidesLabel />
      )}
    </ListField>
  );
}

/** The fields of an object. `except` are left to the caller. */
export function SchemaFields(props: {
  path: Path;
  shape: Shape;
  except?: readonly string[];
}): ReactNode {
  const { path, shape, except = [] } = props;
  const { properties = {}, required = [] } = shape;
  return (
    <>
      {Object.entries(properties).map(([name, field]) => {
        const isShown = field.const === undefined && !except.includes(name);
        const [label, optional] = [field.title ?? name, !required.includes(name)];
        return (
          isShown && (
            <SchemaField key={name} path={[...path, name]} shape={field} {...{ label, optional }} />
          )
        );
      })}
      <Findings path={path} />
    </>
  );
}
