/** The device, the evaluator and the notes, which the browser remembers from report to report. */
import * as z from 'zod/mini';
import { Stored } from '../../../../ui/stored.ts';

const schema = z.object({ device: z.string(), evaluator: z.string(), notes: z.string() });
export type Details = z.infer<typeof schema>;

const stored = new Stored('localStorage', 'chacha-lab.report.v1');

export function savedDetails(): Details {
  return schema.safeParse(stored.read()).data ?? { device: '', evaluator: '', notes: '' };
}

/** Returns whether they will outlast the page. */
export function saveDetails(details: Details): boolean {
  return stored.write(Object.values(details).some(Boolean) ? details : null);
}
