/** Files of different oscilloscope channels are different datasets, never more traces of one. */
import { Question } from './faults.ts';
import { listed } from './messages.ts';
import { channelOf } from './names.ts';
import type { Source } from './source.ts';

/** Empty unless every file names a channel, and there are several. */
export function channelsOf(sources: Source[]): Map<string, Source[]> {
  const channels = new Map<string, Source[]>();
  for (const source of sources) {
    const channel = channelOf(source.path);
    if (channel === undefined) return new Map();
    if (channels.has(channel)) channels.get(channel)?.push(source);
    else channels.set(channel, [source]);
  }
  return channels.size > 1 ? channels : new Map<string, Source[]>();
}

export function chosenChannel(channels: Map<string, Source[]>, name = ''): Source[] {
  const sources = channels.get(name.toUpperCase());
  if (sources) return sources;
  throw new Question(
    'dataset',
    `The files come from ${channels.size} channels: ${listed([...channels.keys()])}. Choose one.`,
    '--dataset NAME',
  );
}
