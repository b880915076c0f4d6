/** Every result as one HTML file that needs nothing else. React writes it, so names stay text. */
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { exportFigure } from '../../../ui/exportFigure.ts';
import { inLightTheme } from '../../../ui/lightTheme.ts';
import { GrowthPlot } from '../../../ui/plots/GrowthPlot.tsx';
import { classLanes, extentOf, halfLanes } from '../../../ui/plots/lanes.ts';
import type { Lane } from '../../../ui/plots/lanes.ts';
import { StackedPlot } from '../../../ui/plots/StackedPlot.tsx';
import { captionOf, showsOnlyInHalves, verdictOf, warningsOf } from '../results/findings.ts';
import type { Finding } from '../results/findings.ts';
import { freedomText, ORDER_NAMES, pText, tText } from '../../../core/statistics/captions.ts';
import { formatNumber } from '../../../core/text/numbers.ts';
import { comparisonOf, lanesOf } from '../results/lanes.ts';
import { settingsRows } from '../results/settingsRows.ts';
import { hasCurves } from '../saved/consistency.ts';

const SIZE = { width: 1000, labelSize: 15 };
const POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'";
const STYLE = `
body { max-width: 1032px; margin: 2em auto; padding: 0 1em; font: 16px/1.45 system-ui, sans-serif; color: #16202c; background: #fff; overflow-wrap: anywhere }
section { margin-top: 2em; border-top: 1px solid #d9dee6 }
img { max-width: 100%; margin-top: 1em }
table { margin: 1em 0; border-collapse: collapse }
th, td { padding: .3em 1.5em .3em 0; border-bottom: 1px solid #d9dee6; text-align: left; vertical-align: top }
tbody th, .figures td { white-space: nowrap }
thead th { overflow-wrap: normal; vertical-align: bottom }
.figures { display: block; overflow-x: auto }
.warning { padding-left: .6em; border-left: 4px solid #c43e00 }`;

/** Renders off screen, but inside the page, so that its styles apply. */
async function drawn<T>(content: ReactNode, read: (host: HTMLElement) => T): Promise<Awaited<T>> {
  const host = document.body.appendChild(document.createElement('div'));
  host.className = 'visually-hidden';
  host.inert = true;
  const root = createRoot(host);
  try {
    flushSync(() => root.render(content));
    return await read(host);
  } finally {
    root.unmount();
    host.remove();
  }
}

function picture(plot: ReactNode): Promise<ReactNode> {
  return drawn(plot, async (host) => {
    const figure = host.querySelector('svg');
    if (!figure) return null;
    const svg = await inLightTheme(() => exportFigure(figure, figure.dataset.caption ?? '', 'svg'));
    const source = `data:image/svg+xml,${encodeURIComponent(await svg.text())}`;
    return <img src={source} alt={host.querySelector('figcaption')?.textContent} />;
  });
}

function stack(findings: Finding[], lanes: Lane[], lead = ''): Promise<ReactNode> {
  const extent = extentOf(findings.map(({ result }) => result));
  return picture(
    <StackedPlot
      {...{ ...SIZE, lanes, extent }}
      view={extent}
      height={60 + 190 * lanes.length}
      name="Report"
      caption={lead + captionOf(findings)}
    />,
  );
}

function Peaks({ finding: { result } }: { finding: Finding }): ReactNode {
  const titles = [
    'Order',
    'Peak t',
    'At sample',
    'd.f.',
    'p',
    `Beyond ±${result.threshold}`,
    'Beyond corrected',
    'Confirmed in halves',
  ];
  return (
    <table className="figures">
      <thead>
        <tr>
          {titles.map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {result.orders.map((test) => {
          const at = (test.peak?.sample ?? -1) - result.firstSample;
          const cells = [
            tText(test.peak?.t),
            test.peak ? formatNumber(test.peak.sample) : 'none',
            ...(hasCurves(result)
              ? [freedomText(test.degreesOfFreedom[at]), pText(test.p[at])]
              : ['not saved', 'not saved']),
            ...[test.crossings, test.correctedCrossings, test.confirmed.length].map(formatNumber),
          ];
          return (
            <tr key={test.order}>
              <th>{ORDER_NAMES[test.order]}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Files({ finding: { record } }: { finding: Finding }): ReactNode {
  if (!record.manifest) return null;
  return (
    <details>
      <summary>Every file, in the order read</summary>
      <table>
        <thead>
          <tr>
            {['File', 'Bytes', 'Role', 'Class', 'Count'].map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {record.manifest.files.map((file, index) => (
            <tr key={index}>
              <td>{file.path}</td>
              <td>{formatNumber(file.size)}</td>
              <td>{file.role}</td>
              <td>{file.class}</td>
              <td>{file.count !== undefined && formatNumber(file.count)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

async function section(finding: Finding): Promise<ReactNode> {
  const { id, name, result } = finding;
  const caption = captionOf([finding]);
  const curved = hasCurves(result);
  const halves = result.orders.flatMap((test) =>
    curved && showsOnlyInHalves(finding, test) ? halfLanes(finding, test.order) : [],
  );
  return (
    <section key={id}>
      <h2>{name}</h2>
      <ul>
        {result.orders.map((test) => (
          <li key={test.order}>{Object.values(verdictOf(finding, test)).join(' ')}</li>
        ))}
      </ul>
      <p>{result.scope}</p>
      {warningsOf(finding).map((warning) => (
        <p key={warning} className="warning">
          {finding.record.doubts.includes(warning) && <strong>This could hide a leak. </strong>}
          {warning}
        </p>
      ))}
      <Peaks finding={finding} />
      {curved ? (
        await stack([finding], lanesOf('orders', [finding], finding, 1))
      ) : (
        <p>This result was saved without its curves.</p>
      )}
      {halves.length > 0 && (await stack([finding], halves))}
      {await picture(
        <GrowthPlot {...SIZE} height={360} results={[finding]} order={1} caption={caption} />,
      )}
      {curved && (await stack([finding], classLanes(finding)))}
      <h3>Settings</h3>
      <table>
        <tbody>
          {settingsRows(finding).map(([title, value]) => (
            <tr key={title}>
              <th>{title}</th>
              <td>{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Files finding={finding} />
    </section>
  );
}

export async function reportOf(findings: Finding[]): Promise<Blob> {
  const sections = await Promise.all(findings.map(section));
  const compared =
    findings.length > 1 && (await stack(findings, comparisonOf(findings, 1), 'First order. '));
  const body = await drawn(
    <main>
      <h1>Leakage assessment</h1>
      <p>
        Welch’s t-test, fixed minus random, by ChaCha Lab on {new Date().toISOString().slice(0, 10)}
        . A crossing is confirmed when two independent halves of the traces both show it, with the
        same sign. Finding no leakage says nothing of more traces, or of another set-up.
      </p>
      {compared}
      {sections}
    </main>,
    (host) => host.innerHTML,
  );
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta http-equiv="Content-Security-Policy" content="${POLICY}"><title>Leakage assessment</title><style>${STYLE}</style>`;
  return new Blob(
    [`<!doctype html><html lang="en"><head>${head}</head><body>${body}</body></html>\n`],
    {
      type: 'text/html',
    },
  );
}
