import type { ReactNode } from 'react';
import { useLinks } from '../../ui/address.ts';
import '../../ui/lightTheme.ts';
import { PAPERS } from './sources.ts';
import '../../ui/reading.css';
import './about.css';

const KINDS_OF_FIGURE = {
  published:
    'Copied from the thesis or a paper. Its authors used their own code, tools and chips, so it may differ from ours.',
  measured:
    'Reported by the tools Yosys and nextpnr, which fit our circuits to a real FPGA’s parts and wires. None of our circuits has run on a board. Power traces that you recorded yourself are also called measured.',
  simulated:
    'Computed by running the circuit or program here. Values and cycle counts are exact. Power is a model that counts the bits that switch, so a real chip may leak where the model does not.',
  estimated:
    'Worked out from other figures or from a rough model, such as a time that is simulated cycles divided by a clock rate.',
};

export function AboutView(): ReactNode {
  const link = useLinks();
  return (
    <main className="reading about" tabIndex={0}>
      <article>
        <h1>About ChaCha Lab</h1>
        <p>
          ChaCha Lab shows how a cipher becomes a circuit, what makes that circuit small or fast,
          and how it can give its key away. The cipher is ChaCha20, which Daniel J. Bernstein
          published in 2008 and which the internet standard RFC 8439 defines. The site rebuilds the
          work of one thesis and four papers from their text, so the code is ours and not their
          authors’.
        </p>

        <h2>The thesis</h2>
        <p>
          Wherever the site says “the thesis”, it means Vittorio Dani’s master’s thesis,{' '}
          <cite>
            Implementing ChaCha20: analysis on performance, resource utilization and side-channel
            protection
          </cite>{' '}
          (Politecnico di Milano, 2024). A number such as “Figure 21” or “Table 7” refers to it,
          unless another work is named. It asks two questions.
        </p>
        <p>
          <strong>How small or how fast can the circuit be?</strong> It builds ChaCha20 on an FPGA,
          a chip whose logic can be programmed, and varies the design in three ways: narrower
          adders, several rounds in one clock cycle, and a pipeline.{' '}
          <a href={link('/tradeoffs')}>Compare the designs</a>.
        </p>
        <p>
          <strong>Can it keep the key from someone who measures its power?</strong> A chip’s power
          use depends on the data inside it. The defence, called masking, splits each secret value
          into random shares. The thesis tests an unprotected design and two masked ones, and its
          Figure 21 has the result: the unprotected design leaks strongly, the one with two shares
          leaks a little, and no leak is found in the one with three.{' '}
          <a href={link('/oscilloscope', { scene: 'test' })}>Repeat the test in simulation</a>.
        </p>

        <h2>The four papers</h2>
        <ul className="papers">
          {PAPERS.map(({ name, by, summary, see: [label, path] }) => (
            <li key={name}>
              <h3>{name}</h3>
              <p className="soft">{by}</p>
              <p>{summary}</p>
              <a href={link(path)}>{label}</a>
            </li>
          ))}
        </ul>
        <p>
          The <a href={link('/lessons/references')}>references</a> give each work’s full title, and
          the <a href={link('/lessons/errata')}>errata</a> list the mistakes that we found in them.
        </p>

        <h2>Where a number comes from</h2>
        <p>Every figure on the site carries one of four labels.</p>
        <dl>
          {Object.entries(KINDS_OF_FIGURE).map(([kind, meaning]) => (
            <div key={kind}>
              <dt>
                <span className="provenance">{kind}</span>
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
        <p>
          A test that finds no leak speaks only for the traces that it saw. It never proves a design
          secure.
        </p>

        <h2>What the site stores</h2>
        <p>
          Everything runs in your browser. There is no account, and nothing that you type or open is
          sent anywhere. The browser keeps:
        </p>
        <ul>
          <li>your theme, and your progress through the lessons;</li>
          <li>
            your homework answers with your name or number, and homework that you set, but never a
            class’s files or marks;
          </li>
          <li>the lessons, gadgets and circuits that you write;</li>
          <li>
            the results of your leakage tests, with any key recovered, but never the trace files;
          </li>
          <li>keys and messages that you type, for as long as the tab lasts;</li>
          <li>a copy of the site and its manual, so that they work offline.</li>
        </ul>
        <p>
          A browser that restores closed tabs may write typed values to disk, so do not type a real
          secret. Clearing this site’s data in the browser’s settings removes everything. The manual
          has <a href={link('/manual/reference/stored-data')}>the full list</a>.
        </p>

        <h2>Licence</h2>
        <p>
          ChaCha Lab is free software under the MIT licence. The manual names{' '}
          <a href={link('/manual/overview', { section: 'source-and-licence' })}>
            the fonts and tools that it includes
          </a>
          .
        </p>
      </article>
    </main>
  );
}
