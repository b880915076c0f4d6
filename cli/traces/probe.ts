/** The options of `traces` that set up the probe, and what its JSON says of it. */
import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';
import {
  DEFAULT_PROBE,
  parseProbeSetting,
  PROBE_SETTINGS,
  probeNeed,
  sampleRateOf,
} from '../../web/core/power/probe.ts';
import type { ProbeSetting, ProbeSettings } from '../../web/core/power/probe.ts';
import type { Recorder } from '../../web/core/power/recorder.ts';

export type ProbeOptions = Partial<ProbeSettings> & { probe?: true };

const OPTIONS: Record<ProbeSetting, [flags: string, help: string]> = {
  samplesPerCycle: ['--samples-per-cycle <N>', 'how many samples a clock cycle has'],
  clock: ['--clock <MHZ>', 'the clock’s frequency'],
  bandwidth: ['--bandwidth <MHZ>', 'the frequency at which the probe loses 3 dB'],
  clockPulse: ['--clock-pulse <N>', 'what the clock draws at every edge, in transitions'],
  jitter: ['--jitter <SAMPLES>', 'the most by which a trigger is early or late'],
  wander: ['--wander <PERCENT>', 'the standard deviation of a cycle’s length'],
  drift: ['--drift <N>', 'the most by which a trace’s level is off, in transitions'],
  bits: ['--bits <N>', 'the converter’s resolution; up to 8 are saved as int8'],
};

export function withProbeOptions(command: Command): Command {
  command
    .optionsGroup('Probe, which any of these switches on:')
    .option('--probe', 'several samples a cycle, as a probe would give');
  for (const name of PROBE_SETTINGS) {
    const [flags, help] = OPTIONS[name];
    command.option(flags, `${help} (default: ${DEFAULT_PROBE[name] ?? 'the clock’s'})`, (text) => {
      const value = parseProbeSetting(name, text);
      if (value === undefined) throw new InvalidArgumentError(`It needs ${probeNeed(name)}.`);
      return value;
    });
  }
  return command;
}

export function probeOf(options: ProbeOptions): ProbeSettings | undefined {
  const given = PROBE_SETTINGS.filter((name) => options[name] !== undefined);
  if (!options.probe && given.length === 0) return undefined;
  return { ...DEFAULT_PROBE, ...Object.fromEntries(given.map((name) => [name, options[name]])) };
}

export function probeJson({ setup: { probe }, description }: Recorder): object {
  const { sampling, cycleCount } = description;
  if (!probe || !sampling) return {};
  const { jitter, drift, bits } = probe;
  return {
    probe: {
      samples_per_cycle: probe.samplesPerCycle,
      clock_mhz: probe.clock,
      bandwidth_mhz: probe.bandwidth ?? probe.clock,
      clock_pulse: probe.clockPulse,
      ...{ jitter, wander_percent: probe.wander, drift, bits },
      sample_rate: sampleRateOf(probe),
      cycles: cycleCount,
      ...{ lag: sampling.lag, gain: sampling.gain, offset: sampling.offset },
    },
  };
}
