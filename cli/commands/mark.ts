import { Command } from 'commander';
import type { MarkOptions } from '../mark/run.ts';

export function markCommand(): Command {
  return new Command('mark')
    .description('mark a class’s homework, working out every answer again')
    .argument('<FILE_OR_FOLDER...>', 'the students’ answer files, or ZIP archives of them')
    .optionsGroup('Homework:')
    .requiredOption(
      '--assignment <FILE>',
      'your copy, the file or link that you handed out, or the id of one of our assignments',
    )
    .option('--seed <SEED>', 'the seed, if the assignment does not state one')
    .optionsGroup('Class:')
    .option(
      '--class-list <FILE>',
      'text or CSV with a student on each line, to show who is missing',
    )
    .option(
      '--leave-out <FILE>',
      'do not count this file, named as the table names it (repeatable)',
      (path: string, earlier?: string[]) => [...(earlier ?? []), path],
    )
    .optionsGroup('Output:')
    .option('--answers', 'also print each student’s answers beside the right ones')
    .option('--csv <FILE>', 'save the marks and answers for a spreadsheet')
    .option('--json', 'print JSON')
    .action(async (paths: string[], options: MarkOptions) => {
      await (await import('../mark/run.ts')).mark(paths, options);
    });
}
