import { expect, test } from 'vitest';
import { Records } from './records.ts';

/** As in a browser, its own properties are its keys. */
function fakeStorage() {
  const state = { isFull: false };
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => Reflect.deleteProperty(storage, key),
    setItem(key, value) {
      if (state.isFull) throw new Error('Full');
      storage[key] = value;
    },
  });
  const tab = () =>
    new Records(
      () => storage,
      'kept.',
      (value) => (typeof value === 'string' ? value : undefined),
    );
  return { storage, state, tab };
}

const valuesIn = (tab) =>
  tab
    .list()
    .records.map(({ value }) => value)
    .sort();

test('what full storage refuses is held, and stored once there is room', () => {
  const { state, tab } = fakeStorage();
  const one = tab();
  one.put('a', 'first');
  one.put('b', 'other');
  state.isFull = true;
  one.put('a', 'second');
  expect([one.find('a'), tab().find('a')]).toMatchObject([
    { value: 'second', isStored: false },
    { value: 'first', isStored: true },
  ]);
  state.isFull = false;
  one.remove('b');
  expect(valuesIn(tab())).toEqual(['second']);
});

test('a held change does not overwrite what another tab has stored since', () => {
  const { state, tab } = fakeStorage();
  const [one, other] = [tab(), tab()];
  one.put('a', 'first');
  state.isFull = true;
  one.put('a', 'held');
  state.isFull = false;
  other.put('a', 'theirs');
  one.put('a', 'mine');
  expect(valuesIn(tab())).toEqual(['mine', 'theirs']);
});

test('a damaged or later record is reported and kept, even when its id is written again', () => {
  const { storage, tab } = fakeStorage();
  const unreadable = {
    'kept.v1.a': '{"chan',
    'kept.v1.b': '{"changed":1,"value":7}',
    'kept.v2.c': '{}',
  };
  Object.assign(storage, unreadable);
  expect(tab().list()).toEqual({ records: [], unreadable });
  tab().put('a', 'new');
  expect(valuesIn(tab())).toEqual(['new']);
  expect(Object.values(tab().list().unreadable).sort()).toEqual(Object.values(unreadable).sort());
});

test('with storage blocked, records last as long as the page', () => {
  const blocked = () => {
    throw new Error('Blocked');
  };
  const records = new Records(blocked, 'kept.', String);
  records.put('a', 'text');
  expect(records.list().records).toMatchObject([{ value: 'text', isStored: false }]);
});
