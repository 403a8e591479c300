/** What the statistics should say, counted plainly from every game played. It shares no code with the games. */
export class Tally {
  /** In the order begun. Only the first go at a Bee counts. */
  readonly bees = new Map<string, { words: string[]; rank: string }>();
  /** For each Wordle, the guesses that won it, or 0. */
  readonly wordles: number[] = [];
  readonly days = new Set<number>();

  /** The Bee in play breaks no run. */
  beeStatistics(inPlay: string): object {
    const bees = [...this.bees];
    const words = bees.flatMap(([, bee]) => bee.words);
    const geniuses = bees.map(([, { rank }]) => rank === 'Genius' || rank === 'Queen Bee');
    const runs = runsIn(bees.at(-1)?.[0] === inPlay && !geniuses.at(-1) ? geniuses.slice(0, -1) : geniuses);
    return {
      played: bees.length,
      words: words.length,
      pangrams: words.filter((word) => new Set(word).size === 7).length,
      longest: words.reduce((longest, word) => (word.length > longest.length ? word : longest), ''),
      queenBees: bees.filter(([, { rank }]) => rank === 'Queen Bee').length,
      run: runs.at(-1),
      bestRun: Math.max(...runs),
    };
  }

  wordleStatistics(): object {
    const runs = runsIn(this.wordles.map(Boolean));
    return {
      played: this.wordles.length,
      streak: runs.at(-1),
      bestStreak: Math.max(...runs),
      wins: [1, 2, 3, 4, 5, 6].map((guesses) => this.wordles.filter((won) => won === guesses).length),
    };
  }

  runUpTo(day: number): number {
    let run = 0;
    while (this.days.has(day - run)) run++;
    return run;
  }
}

function runsIn(successes: boolean[]): number[] {
  const runs = [0];
  for (const isSuccess of successes) runs.push(isSuccess ? (runs.pop() as number) + 1 : 0);
  return runs;
}
