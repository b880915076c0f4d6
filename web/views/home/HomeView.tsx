import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { OfflineStatus } from './OfflineStatus.tsx';
import { useLinks } from '../../ui/address.ts';
import { ViewBoundary } from '../../ui/ViewBoundary.tsx';
import { OpeningPipeline } from './OpeningPipeline.tsx';
import './home.css';

interface WayIn {
  path: string;
  title: string;
  text: string;
  /** Further paths, by their labels. */
  others: Record<string, string>;
}

const WAYS_IN: WayIn[] = [
  {
    path: '/lessons',
    title: 'Teach or learn',
    text: 'A four-week course, from what a cipher does to repairing a leak. It needs only digital logic.',
    others: { 'Write a lesson': '/write', 'Set homework': '/homework/set' },
  },
  {
    path: '/architectures/pipe-21',
    title: 'Explore designs',
    text: 'Step through circuits one clock cycle at a time, from an 8-bit adder to a 21-stage pipeline.',
    others: { 'Compare size and speed': '/tradeoffs', 'Bring your own design': '/workbench' },
  },
  {
    path: '/leakage',
    title: 'Test power traces',
    text: 'Find out whether a chip’s power use gives its secrets away. Your files stay in this browser.',
    others: { 'See why power leaks': '/oscilloscope', 'Watch an attack': '/attack' },
  },
];

export function HomeView(): ReactNode {
  const link = useLinks();
  return (
    <main className="home">
      <h1>ChaCha20 in hardware</h1>
      <OfflineStatus />
      <p className="introduction">
        ChaCha20 is a cipher that protects web, SSH and VPN traffic. It mixes a secret key into
        random-looking bytes, 64 to a block, and XORs them with the message. Here its circuits run
        clock by clock, simulated from their SystemVerilog.{' '}
        <a href={link('/about')}>About this site</a>
      </p>
      <section className="opening" aria-label="A pipeline as it fills">
        <ViewBoundary>
          <OpeningPipeline />
        </ViewBoundary>
      </section>
      <ul className="ways-in">
        {WAYS_IN.map(({ path, title, text, others }) => (
          <li key={path}>
            <h2>
              <a href={link(path)}>
                {title} <ArrowRight />
              </a>
            </h2>
            <p className="soft">{text}</p>
            <p className="others">
              {Object.entries(others).map(([label, to]) => (
                <a key={to} href={link(to)}>
                  {label}
                </a>
              ))}
            </p>
          </li>
        ))}
      </ul>
    </main>
  );
}
