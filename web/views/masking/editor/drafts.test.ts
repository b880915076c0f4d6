import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../core/range.ts';
import { Drafts } from './drafts.ts';
import { edited, saveStatusOf } from './editing.ts';

const V1 = 'chacha-lab.gadgets.v1';
/** As the first release's editor stored it in Chromium. */
const RELEASED = readFileSync('web/views/masking/test-support/gadgets.v1.txt', 'utf8');

const sizeOf = (items) => Object.entries(items).flat().join('').length;

/** Its own properties are its items, as in a browser. */
function storageWith(items = {}, limits = { quota: Infinity }) {
  const methods = {
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      if (sizeOf({ ...this, [key]: value }) > Math.max(limits.quota, sizeOf(this)))
        throw new Error('Full.');
      this[key] = value;
    },
    removeItem(key) {
      Reflect.deleteProperty(this, key);
    },
  };
  return Object.assign(Object.create(methods), items);
}

function openedOn(storage) {
  const drafts = new Drafts(() => storage);
  drafts.migrate();
  return drafts;
}

const textsOf = (drafts) => drafts.list().drafts.map(({ text }) => text);
const PRESET = { gadget: 'dom-and', source: '', draft: '' };

describe('the first release’s list', () => {
  test.each([Infinity, 800, 0])('opens whole and in order with a quota of %d', (quota) => {
    const storage = storageWith({ [V1]: RELEASED }, { quota });
    for (const drafts of [openedOn(storage), openedOn(storage)]) {
      expect(textsOf(drafts)).toEqual(JSON.parse(RELEASED));
      expect(drafts.list().unreadable).toEqual({});
    }
    expect(V1 in storage).toBe(quota < Infinity);
  });

  test('can be edited and discarded, and what is discarded stays so', () => {
    const [first, second, third] = JSON.parse(RELEASED);
    for (const quota of [Infinity, 0]) {
      const limits = { quota };
      const storage = storageWith({ [V1]: RELEASED }, limits);
      const drafts = openedOn(storage);
      drafts.discard(drafts.list().drafts[1].id);
      limits.quota = Infinity;
      const opened = { gadget: 'own', source: first, draft: drafts.list().drafts[0].id };
      edited(drafts, opened, `${first} a`, false);
      const texts = textsOf(openedOn(storage));
      expect(texts).toEqual(expect.arrayContaining([`${first} a`, third]));
      expect(texts).not.toContain(second);
    }
  });

  test('has no limit on its length, and may be written again by a tab left open', () => {
    const texts = range(300).map((at) => `# ${at}`);
    const storage = storageWith({ [V1]: JSON.stringify(texts) });
    const drafts = openedOn(storage);
    expect(textsOf(drafts)).toEqual(texts);
    storage.setItem(V1, JSON.stringify(['# late', '# 7']));
    expect(textsOf(openedOn(storage)).sort()).toEqual([...texts, '# late'].sort());
  });
});

test.each([
  [V1, RELEASED.slice(0, -9)],
  [V1, '{"version":3}'],
  [V1, '[7,{"text":"a"}]'],
  ['chacha-lab.gadgets.v2.abc', '{"text":"cut'],
  ['chacha-lab.gadgets.v2.abc', 'null'],
  ['chacha-lab.gadgets.v2.abc', '{"text":"a","changed":1e999}'],
  ['chacha-lab.gadgets.v2.abc', '{"text":"a","changed":1,"title":"later"}'],
  ['chacha-lab.gadgets.v3.abc', '{"text":"a","changed":1}'],
])('%s holding %s is reported, and left as it is', (key, value) => {
  const storage = storageWith({ [key]: value });
  const drafts = openedOn(storage);
  const opened = edited(drafts, { gadget: 'own', source: '', draft: 'abc' }, 'mine', false);
  expect(saveStatusOf(opened, drafts.list().drafts)).toBe('stored');
  expect(textsOf(openedOn(storage))).toEqual(['mine']);
  drafts.discard(opened.draft);
  expect(drafts.list().unreadable).toEqual({ [key]: value });
  expect({ ...storage }).toEqual({ [key]: value });
});

test('a pasted copy is a draft apart, and typing stays in one draft', () => {
  const drafts = openedOn(storageWith());
  let opened = edited(drafts, PRESET, 'a', false);
  for (const text of ['ab', '', 'abc']) opened = edited(drafts, opened, text, false);
  opened = edited(drafts, edited(drafts, opened, 'abc', true), 'abcd', false);
  expect(textsOf(drafts)).toEqual(['abcd', 'abc']);
  expect(saveStatusOf(opened, drafts.list().drafts)).toBe('stored');
});

test('blocked storage is said to keep nothing, and the page still holds every draft', () => {
  const drafts = new Drafts(() => {
    throw new Error('Blocked.');
  });
  drafts.migrate();
  const opened = edited(drafts, edited(drafts, PRESET, 'one', false), 'two', true);
  expect(saveStatusOf(opened, drafts.list().drafts)).toBe('refused');
  expect(textsOf(drafts)).toEqual(['two', 'one']);
});

test('two tabs lose only text that was on screen and edited, and never claim to keep what they do not', () => {
  const actions = fc.constantFrom(
    'type',
    'type',
    'paste',
    'preset',
    'choose',
    'back',
    'link',
    'fill',
    'reload',
  );
  const steps = fc.array(fc.tuple(fc.nat(1), actions, fc.nat(99)), { maxLength: 40, size: 'max' });
  const property = fc.property(steps, (taken) => {
    const limits = { quota: Infinity };
    const storage = storageWith({ [V1]: '["old","older"]' }, limits);
    const tabs = range(2).map(() => ({ drafts: openedOn(storage), history: [PRESET] }));
    const stored = () => new Drafts(() => storage).list().drafts;
    taken.forEach(([place, action, pick], step) => {
      const tab = tabs[place];
      const { drafts, history } = tab;
      const [now, before] = [history.at(-1), stored()];
      const any = (items) => items[pick % items.length];
      const moves = {
        type: () => edited(drafts, now, `${now.source} ${step}`, false),
        paste: () => edited(drafts, now, any(before).text, true),
        preset: () => ({ ...now, gadget: 'dom-and' }),
        choose: () => ({ gadget: 'own', source: any(before).text, draft: any(before).id }),
        back: () => any(tabs.flatMap((each) => each.history)),
        link: () => ({
          gadget: 'own',
          source: pick % 2 ? any(before).text : `theirs ${step}`,
          draft: '',
        }),
        fill: () => void (limits.quota = pick % 2 ? 0 : Infinity),
        reload: () => void (tab.drafts = openedOn(storage)),
      };
      const next = moves[action]() ?? now;
      history.push(next);

      const after = stored();
      const mayChange = action === 'type' && now.gadget === 'own' ? now : {};
      const others = before.filter(
        ({ id, text }) => id !== mayChange.draft || text !== mayChange.source,
      );
      expect(after).toEqual(expect.arrayContaining(others));
      for (const each of tabs) {
        each.drafts.refresh();
        const opened = each.history.at(-1);
        const saveStatus = saveStatusOf(opened, each.drafts.list().drafts);
        if (saveStatus === 'stored' || saveStatus === 'copied')
          expect(after.map(({ text }) => text)).toContain(opened.source);
        if (each === tab && (action === 'type' || action === 'paste'))
          expect(limits.quota ? ['stored'] : ['stored', 'refused']).toContain(saveStatus);
      }
    });
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
