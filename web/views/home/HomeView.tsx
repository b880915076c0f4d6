import type { ReactNode } from 'react';
import { OfflineStatus } from './OfflineStatus.tsx';
import { useLinks } from '../../ui/address.ts';
import { ViewBoundary } from '../../ui/ViewBoundary.tsx';
import { OpeningPipeline } from './OpeningPipeline.tsx';
import './home.css';

const SECTIONS = [
  {
    path: '/lessons',
    title: 'Lessons',
    text: 'Start here: predict, then reveal, from one quarter round to a leakage test.',
  },
  {
    path: '/rounds',
    title: 'Rounds',
    text: 'Follow one block through its additions, XORs and rotations, down to the bits.',
  },
  {
    path: '/architectures/pipe-21',
    title: 'Architectures',
    text: 'Step each design clock by clock, from an 8-bit adder to 21 stages.',
  },
  {
    path: '/tradeoffs',
    title: 'Trade-offs',
    text: 'Compare their area, clock rate and throughput on an FPGA.',
  },
  {
    path: '/masking',
    title: 'Masking',
    text: 'Split secrets into shares, probe the gates, and break your own gadget.',
  },
  {
    path: '/leakage',
    title: 'Leakage',
    text: 'Test power traces, yours or ours, for what they give away.',
  },
];

export function HomeView(): ReactNode {
  const link = useLinks();
  return (
    <main className="home">
      <h1>
        ChaCha20 in hardware,{' '}
        <span className="soft">simulated clock by clock from its own SystemVerilog.</span>
      </h1>
      <OfflineStatus />
      <section className="opening" aria-label="A pipeline as it fills">
        <ViewBoundary>
          <OpeningPipeline />
        </ViewBoundary>
      </section>
      <ul className="ways-in">
        {SECTIONS.map(({ path, title, text }) => (
          <li key={path}>
            <a href={link(path)}>
              <strong>{title}</strong> <span className="soft">{text}</span>
            </a>
          </li>
        ))}
      </ul>
    </main>
  );
}
