/** Typed parameters in the address. A damaged value falls back to its default, with a notice. */
import { useCallback, useEffect, useMemo } from 'react';
import { currentAddress, navigate, useAddress } from './address.ts';
import type { Address, Query } from './address.ts';
import { reportDamage } from './notices.ts';

export interface Param<T> {
  fallback: T;
  /** Returns undefined for a damaged value. */
  parse(text: string): T | undefined;
  format(value: T): string;
  /** Why `parse` refuses this text, if there is more to say than that it is damaged. */
  explain?(text: string): string | undefined;
}

export type Schema = Record<string, Param<unknown>>;
export type Values<S extends Schema> = { [Name in keyof S]: S[Name]['fallback'] };
export type SetParams<S extends Schema> = (
  changes: Partial<Values<S>>,
  mode?: 'push' | 'replace',
) => void;

export function integerParam(fallback: number, minimum: number, maximum: number): Param<number> {
  const inRange = (value: number): boolean => value >= minimum && value <= maximum;
  return {
    fallback,
    format: String,
    parse: (text) => (/^-?\d+$/.test(text) && inRange(Number(text)) ? Number(text) : undefined),
  };
}

export function choiceParam<const T extends string | number>(
  fallback: NoInfer<T>,
  choices: readonly T[],
): Param<T> {
  return {
    fallback,
    format: String,
    parse: (text) => choices.find((choice) => String(choice) === text),
  };
}

export function flagParam(): Param<boolean> {
  return {
    fallback: false,
    format: (on) => (on ? '1' : '0'),
    parse: (text) => (/^[01]$/.test(text) ? text === '1' : undefined),
  };
}

export function textParam(fallback = ''): Param<string> {
  return { fallback, format: (text) => text, parse: (text) => text };
}

export function listParam(
  fallback: string[],
  isValid: (items: string[]) => boolean = () => true,
): Param<string[]> {
  return {
    fallback,
    format: (items) => items.join(','),
    parse: (text) => [text.split(',').filter(Boolean)].find(isValid),
  };
}

/** Null unless the link has it, so that even the default value can be asked for. */
export function orNull<T>(param: Param<T>): Param<T | null> {
  return {
    ...param,
    fallback: null,
    format: (value) => (value === null ? '' : param.format(value)),
  };
}

export function readParams<S extends Schema>(
  schema: S,
  query: Query,
): { values: Values<S>; damaged: string[] } {
  const damaged: string[] = [];
  const entries = Object.entries(schema).map(([name, param]) => {
    const text = query[name];
    const value = text === undefined ? param.fallback : param.parse(text);
    if (value === undefined) damaged.push(name);
    return [name, value ?? param.fallback];
  });
  return { values: Object.fromEntries(entries) as Values<S>, damaged };
}

/** Defaults are left out, to keep links short. */
export function writeParams<S extends Schema>(
  schema: S,
  query: Query,
  changes: Partial<Values<S>>,
): Query {
  const written = new Map(Object.entries(query));
  for (const [name, param] of Object.entries(schema)) {
    if (!(name in changes)) continue;
    const text = param.format(changes[name]);
    if (text === param.format(param.fallback)) written.delete(name);
    else written.set(name, text);
  }
  return Object.fromEntries(written);
}

/** Picks the named parameters, and gives the same object for as long as their values stay. */
function picker(names: string[]): (address: Address) => Query {
  let source: Query | undefined;
  let picked: Query = {};
  return ({ query }) => {
    if (query !== source && names.some((name) => query[name] !== picked[name]))
      picked = JSON.parse(JSON.stringify(query, names)) as Query;
    source = query;
    return picked;
  };
}

/** The named parameters as a value that is stable until one of them changes. */
export function useQuery(names: readonly string[]): Query {
  const list = names.join();
  return useAddress(useMemo(() => picker(list.split(',')), [list]));
}

/** `schema` must be a constant. Changes replace the address unless `push` is asked for. */
export function useParams<S extends Schema>(schema: S): [Values<S>, SetParams<S>] {
  const query = useQuery(Object.keys(schema));
  const { values, damaged } = useMemo(() => readParams(schema, query), [schema, query]);
  useEffect(
    () => reportDamage(damaged, (name) => schema[name]?.explain?.(query[name] ?? '')),
    [damaged, schema, query],
  );

  const set = useCallback<SetParams<S>>(
    (changes, mode = 'replace') => {
      const { path, query } = currentAddress();
      navigate({ path, query: writeParams(schema, query, changes) }, mode);
    },
    [schema],
  );
  return [values, set];
}
