import { expect, test } from 'vitest';
import {
  declarePublic,
  formatAddress,
  formatFullLink,
  parseAddress,
  sharedQuery,
} from './address.ts';
import {
  choiceParam,
  flagParam,
  integerParam,
  listParam,
  readParams,
  writeParams,
} from './params.ts';

const SCHEMA = {
  cycle: integerParam(1, -12, 100),
  speed: choiceParam(2, [1, 2]),
  hide: flagParam(),
  signals: listParam([]),
};

test('an address carries any text, and its format’s version', () => {
  const address = { path: '/rounds', query: { text: 'a&b=c#d?%2C, é+\n' } };
  expect(parseAddress(formatAddress(address))).toEqual({
    path: '/rounds',
    query: { v: '1', ...address.query },
  });
  expect(formatAddress({ path: '/race', query: { v: '1' } })).toBe('#/race');
});

test('only a full link has the typed values, but public ones stay in any', () => {
  const address = { path: '/rounds', query: { key: 'ab', text: 'mine', word: '3', counter: '7' } };
  expect(formatFullLink(address)).toBe('#/rounds?v=1&key=ab&text=mine&word=3&counter=7');
  expect(formatAddress(address)).toMatch(
    /^#\/rounds\?v=1&word=3&counter=7&omitted=key,text&ref=\w{16}$/,
  );
  declarePublic(['/rounds?key=ab']);
  expect(formatAddress(address)).toContain('key=ab&word=3&counter=7&omitted=text&');
});

test('values that are not held stay named, until they are given or their view is left', () => {
  const { query } = parseAddress('#/software?omitted=key,text,otk,nonsense&ref=00&hex=01');
  expect(query).toEqual({ hex: '01', omitted: 'key,otk' });
  expect(sharedQuery(query)).toEqual({ hex: '01', omitted: 'key' });
  const typedSince = { path: '/software', query: { ...query, scalar: '02' } };
  expect(parseAddress(formatAddress(typedSince)).query).toEqual({ v: '1', ...typedSince.query });
});

test('typing on forgets the oldest values, and never the latest', () => {
  const hashes = Array.from({ length: 500 }, (_, count) =>
    formatAddress({ path: '/rounds', query: { text: `typed ${count}` } }),
  );
  expect(parseAddress(hashes[0]).query).toEqual({ v: '1', omitted: 'text' });
  expect(parseAddress(hashes[499]).query).toEqual({ v: '1', text: 'typed 499' });
});

test.each(['', '#', '#/', '#//?'])('%j is the opening page', (hash) => {
  expect(parseAddress(hash)).toEqual({ path: '/', query: {} });
});

test('only damaged parameters fall back', () => {
  expect(readParams(SCHEMA, { cycle: '-3', speed: '3', hide: 'yes', signals: 'a,b' })).toEqual({
    values: { cycle: -3, speed: 2, hide: false, signals: ['a', 'b'] },
    damaged: ['speed', 'hide'],
  });
  for (const cycle of ['', '1.5', '1e1', '101', 'NaN'])
    expect(readParams(SCHEMA, { cycle }).damaged).toEqual(['cycle']);
});

test('writing leaves out defaults, and keeps the parameters of others', () => {
  expect(writeParams(SCHEMA, { cycle: '7', theme: 'dark' }, { cycle: 1, hide: true })).toEqual({
    theme: 'dark',
    hide: '1',
  });
});
