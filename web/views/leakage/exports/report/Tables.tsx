import type { ReactNode } from 'react';
import type { Row, Table } from './entry.ts';

export function Facts({ rows }: { rows: Row[] }): ReactNode {
  return (
    <table className="facts">
      <tbody>
        {rows.map(([title, text], index) => (
          <tr key={index}>
            <th>{title}</th>
            <td>{text}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Head({ titles }: { titles: string[] }): ReactNode {
  return (
    <thead>
      <tr>
        {titles.map((title) => (
          <th key={title}>{title}</th>
        ))}
      </tr>
    </thead>
  );
}

export function Figures({ titles, rows }: Table): ReactNode {
  return (
    <div className="figures">
      <table>
        <Head titles={titles} />
        <tbody>
          {rows.map(([title, ...cells], index) => (
            <tr key={index}>
              <th>{title}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
