/** Which code may import which. docs/development/architecture.md describes the layers. */
import { cruise } from 'dependency-cruiser';
import type { ICruiseResult, IModule, IRegularForbiddenRuleType } from 'dependency-cruiser';

const FOLDERS = ['cli', 'hdl', 'scripts', 'web'];
/** Each may import only from itself and from those after it. */
const LAYERS = ['web/app', 'web/views', 'web/hardware', 'web/ui', 'web/core', 'hdl/catalogue'];

const under = (...folders: string[]): string => `^(${folders.join('|')})/`;
const TEST = String.raw`\.test\.tsx?$|/(e2e|tests|test-support)/`;
/** The only files of web/ that may need Node. No page or worker of a page imports one. */
const NODE_ONLY = String.raw`^web/core/.*/node(\.ts$|/)`;
const PLACED =
  /^web\/((app|views\/[^/]+|hardware|ui|e2e|test-support)\/|core\/(?!.*\.(tsx|css)$))|^(?!web\/)/;

const RULES: IRegularForbiddenRuleType[] = [
  ...LAYERS.slice(1).map((layer, above) => ({
    name: 'layers go one way',
    from: { path: under(layer) },
    to: { path: under(...LAYERS.slice(0, above + 1)) },
  })),
  {
    name: 'views do not import each other',
    from: { path: '^web/views/([^/]+)/' },
    to: { path: '^web/views/', pathNot: '^web/views/$1/' },
  },
  {
    name: 'ui knows no cipher or design',
    from: { path: under('web/ui') },
    to: { path: [under('hdl'), String.raw`^web/core/(simulation|catalogue|design)(/|\.ts$)`] },
  },
  {
    name: 'core and the catalogue have no React',
    from: { path: under('web/core', 'hdl/catalogue') },
    to: { path: 'node_modules/(@types/)?[^/]*react[^/]*/' },
  },
  {
    name: 'the command and the scripts import only core and the catalogue',
    from: { path: under('cli', 'scripts') },
    to: { path: under('web', 'hdl'), pathNot: [under('web/core', 'hdl/catalogue'), TEST] },
  },
  {
    name: 'the site imports neither the command nor the scripts',
    from: { path: under(...LAYERS), pathNot: TEST },
    to: { path: under('cli', 'scripts') },
  },
  ...[{ dependencyTypes: ['core' as const] }, { path: NODE_ONLY }].map((to) => ({
    name: 'a page imports nothing that needs Node',
    from: { path: under(...LAYERS), pathNot: [TEST, NODE_ONLY] },
    to,
  })),
  { name: 'only tests import test code', from: { pathNot: TEST }, to: { path: TEST } },
  { name: 'files form no cycle', from: {}, to: { circular: true } },
  // An import that leads nowhere would escape the other rules.
  { name: 'every import resolves', from: {}, to: { couldNotResolve: true } },
];

/**
 * The imports that lie on a cycle among core's folders, tests aside. dependency-cruiser's own rule
 * takes a subfolder for a separate folder, and so misses a cycle that passes through one.
 */
function folderCycles(modules: IModule[]): string[] {
  const folderOf = (path: string): string | undefined => /^web\/core\/([^/]+)/.exec(path)?.[1];
  const imports = modules
    .filter(({ source }) => !new RegExp(TEST).test(source))
    .flatMap(({ source, dependencies }) =>
      dependencies.map(({ resolved }) => ({
        from: folderOf(source),
        to: folderOf(resolved),
        text: `${source} → ${resolved}`,
      })),
    )
    .filter(({ from, to }) => from && to && from !== to);
  return imports
    .filter(({ from, to }) => {
      const reached = new Set([to]);
      for (const folder of reached)
        for (const next of imports) if (next.from === folder) reached.add(next.to);
      return reached.has(from);
    })
    .map(({ text }) => text);
}

/** One line for each, starting with the rule that it breaks. */
export async function layerViolations(root: string): Promise<string[]> {
  const { output } = await cruise(
    FOLDERS,
    {
      baseDir: root,
      validate: true,
      ruleSet: { forbidden: RULES },
      // Imports of types count too.
      tsPreCompilationDeps: true,
      doNotFollow: { path: 'node_modules|^build/' },
    },
    { exportsFields: ['exports'], conditionNames: ['import', 'types', 'node', 'default'] },
  );
  const { modules, summary } = output as ICruiseResult;
  return [
    ...summary.violations.map(({ rule, from, to, cycle }) => {
      const path = [from, ...(cycle?.map(({ name }) => name) ?? [to])];
      return `${rule.name}: ${path.join(' → ')}`;
    }),
    ...folderCycles(modules).map((text) => `core’s folders form no cycle: ${text}`),
    ...modules
      .filter(({ source }) => !PLACED.test(source))
      .map(({ source }) => `every file of web/ is in its layer’s folder: ${source}`),
  ];
}
