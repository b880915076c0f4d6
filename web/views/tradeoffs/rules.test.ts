import { expect, test } from 'vitest';
import { horizontalRule, verticalRule } from './rules.ts';

const area = { x: 10, y: 20, width: 200, height: 100 };
const label = (x, y) => ({ x, y, width: 40, height: 10 });

test('a rule that meets no label spans the plot', () => {
  expect(verticalRule(50, area, [label(60, 30)])).toBe('M50 20V120');
  expect(horizontalRule(50, area, [label(60, 30)])).toBe('M10 50H210');
});

test('a rule breaks for each label in its way, in whatever order they come', () => {
  const labels = [label(100, 80), label(90, 30), label(20, 32)];
  expect(verticalRule(110, area, labels)).toBe('M110 20V30M110 40V80M110 90V120');
  expect(horizontalRule(35, area, labels)).toBe('M10 35H20M60 35H90M130 35H210');
});

test('labels that touch each other or the edge leave no stubs', () => {
  const labels = [label(90, 20), label(100, 30), label(80, 110)];
  expect(verticalRule(110, area, labels)).toBe('M110 40V110');
});
