/** The options that set a file's role or class, as the page's table of files does. */
import { normalize, sep } from 'node:path';
import type { CaptureSpec } from '../../web/core/trace-files/capture.ts';
import { listSources } from '../../web/core/trace-files/inspection/listSources.ts';
import type { CaptureOptions } from './captureOptions.ts';

export async function withRoles(spec: CaptureSpec, options: CaptureOptions): Promise<CaptureSpec> {
  const { asTraces, asLabels, asFixed, leaveOut } = options;
  if (!(asTraces ?? asLabels ?? asFixed ?? leaveOut)) return spec;
  const sources = await listSources(spec.files);
  const bySpelling = new Map<string, string[]>();
  for (const { path, origins } of sources) {
    for (const name of new Set([path, ...origins])) {
      if (!bySpelling.get(name)?.push(path)) bySpelling.set(name, [path]);
    }
  }
  // An archive's own path stands for all its members.
  const found = (flag: string, paths: string[] = []): string[] =>
    paths.flatMap((given) => {
      const path = normalize(given).replaceAll(sep, '/').replace(/\/$/, '');
      if (!bySpelling.has(path) && !spec.files.some((file) => file.path === path))
        throw new Error(`${flag} names ${given}, which is not among the files.`);
      return bySpelling.get(path) ?? [];
    });
  return {
    ...spec,
    ...(asFixed && { classes: { kind: 'files', fixed: found('--as-fixed', asFixed) } }),
    roles: {
      traces: asTraces && found('--as-traces', asTraces),
      labels: asLabels ? found('--as-labels', asLabels) : spec.roles?.labels,
      unused: found('--leave-out', leaveOut),
    },
  };
}
