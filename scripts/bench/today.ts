import { type Stopwatch, TARGETS } from './stopwatch.ts';

/** No game is parsed ahead while Today is open, so its picture comes long after the press is answered. */
const FROM_NOTHING = { restMs: 1200 };

/** A morning: from the launcher, by way of the date, to each of the day's puzzles. */
export function benchToday(watch: Stopwatch, rounds: number, largeText: boolean): void {
  function choose(name: string, target = {}): void {
    watch.read();
    watch.tap('b', name, target);
  }
  for (let round = 0; round < rounds; round++) {
    watch.call('restore', [`settings|1|0||{"largeText":${largeText}}`]);
    watch.powerOn('Power-on to launcher', {});
    choose('Open today', TARGETS.open);
    for (let day = 0; day <= round; day++) watch.tap('a', 'Today: another date');
    choose("Today: the day's puzzles");
    choose('Today: open its Bee', FROM_NOTHING);
    watch.call('open', 'today');
    watch.wait(200);
    watch.tap('a');
    choose('Today: open its Wordle', FROM_NOTHING);
    const { game, date } = watch.call<{ game: string; date: string | null }>('status');
    if (game !== 'wordle' || !date) throw new Error(`Today led to ${game}, and not to the day's Wordle`);
  }
}
