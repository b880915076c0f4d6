import { Command } from 'commander';
import { DESIGNS } from '../../web/core/catalogue.ts';
import { reducedNote } from '../../hdl/catalogue/reduced.ts';
import { measuredFigures } from '../../web/core/figures/measured/figures.ts';
import { findPublished } from '../../web/core/figures/published/thesis.ts';
import { printJson, printLine, printTable } from '../output.ts';
import { reportJson, reportNotes, reportTable } from '../report.ts';

export function reportCommand(): Command {
  return new Command('report')
    .description('print measured area and clock rates beside the published ones')
    .option('--json', 'print JSON')
    .action(({ json }: { json?: true }) => {
      const entries = DESIGNS.map((design) => ({
        id: design.id,
        published: findPublished(design.id),
        measured: measuredFigures(design),
      }));
      if (json) {
        printJson(entries.map(reportJson));
        return;
      }
      printTable(reportTable(entries));
      for (const note of ['', ...reportNotes(entries), reducedNote(DESIGNS) ?? '']) printLine(note);
    });
}
