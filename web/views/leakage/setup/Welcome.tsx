import type { ReactNode } from 'react';
import { Primer } from './Primer.tsx';
import { Pickers, Samples } from './Sources.tsx';

export function Welcome(): ReactNode {
  return (
    <div className="welcome">
      <Primer />
      <section className="drop-zone" aria-label="Your own traces">
        <h2>Drop your traces and labels here</h2>
        <Pickers />
        <p className="soft small">
          NumPy, HDF5, Zarr, MATLAB, CSV, Inspector, ChipWhisperer, oscilloscope files and more.
          Gigabytes are fine, and no file leaves this computer.
        </p>
      </section>
      <Samples />
    </div>
  );
}
