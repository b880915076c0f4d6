/** Messages for the faults that the schemas find, for an author who knows neither zod nor YAML. */
import type { z } from 'zod';
import { listed } from '../text/listed.ts';

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, each item on a line that starts with a hyphen',
  object: 'a set of fields, each as “name: value” on its own line',
};

const quoted = (value: unknown): string => `“${String(value).slice(0, 40)}”`;

function bound(origin: string, side: 'least' | 'most', limit: unknown, inclusive = true): string {
  const count = Number(limit).toLocaleString('en');
  if (origin === 'array') return `Give at ${side} ${count}`;
  if (origin === 'string')
    return side === 'least' ? 'This is empty' : `This has more than ${count} characters`;
  return inclusive ? `This must be at ${side} ${count}` : `This must be above ${count}`;
}

function messageOf(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined || issue.input === null) return 'This is missing';
      if (
        issue.expected === 'number' &&
        typeof issue.input === 'string' &&
        /^\d+$/.test(issue.input)
      )
        return 'This must be a number, without quotes around it';
      return `This must be ${KINDS[issue.expected] ?? issue.expected}`;
    case 'too_small':
      return bound(issue.origin, 'least', issue.minimum, issue.inclusive);
    case 'too_big':
      return bound(issue.origin, 'most', issue.maximum);
    case 'unrecognized_keys':
      return `There is no field called ${listed(issue.keys.map(quoted))} here`;
    case 'invalid_value':
      return `This must be one of ${issue.values.map(quoted).join(', ')}`;
    case 'invalid_union':
      return issue.discriminator ? 'Choose one of the kinds of answer' : 'This is not valid here';
    default:
      return undefined;
  }
}

/** The options of `safeParse`. A schema's own message takes precedence. */
export const PLAIN_MESSAGES = { error: messageOf };
