import { Code } from '../rules/word-format.ts';
import { bitsOf } from './cores.ts';

const FIRST_MARK = Code.Spelling + 1;
/** About what a word takes in the bonus blocks, if no mark gives it. */
const UNMARKED_BYTES = 2.5;

/** Sets of endings. */
export interface Mark {
  required: number;
  bonus: number;
  /** Zero until it is chosen. */
  code: number;
}

/** The cores that take the same endings, and marks that give those between them. */
interface Family {
  cores: string[];
  parts: Mark[];
}

const costOf = ({ code }: Mark): number => (code ? 1 : UNMARKED_BYTES);

/** The one part, or the two, that would save most bytes as a new mark. */
function bestParts(families: Family[]): Mark[] | undefined {
  const savings = new Map<Mark, Map<Mark, number>>();
  let best: Mark[] | undefined;
  let most = 0;
  for (const { cores, parts } of families) {
    parts.forEach((one, at) => {
      const withOne = savings.getOrInsertComputed(one, () => new Map());
      for (const other of parts.slice(at)) {
        const each = costOf(one) + (other === one ? 0 : costOf(other)) - 1;
        const saving = (withOne.get(other) ?? 0) + each * cores.length;
        withOne.set(other, saving);
        if (saving > most) [best, most] = [[one, other], saving];
      }
    });
  }
  return best;
}

/**
 * Chooses the marks, and those of each required core. Every required ending is a mark, and the others are made by joining
 * two at a time. A bonus ending that none of a core's marks gives is left to the bonus blocks.
 */
export function chooseMarks(
  required: Map<string, number>,
  bonus: Map<string, number>,
): { marks: Mark[]; marksOf: Map<string, Mark[]> } {
  const marks: Mark[] = [];
  function choose(mark: Mark): Mark {
    mark.code = FIRST_MARK + marks.push(mark) - 1;
    return mark;
  }
  const requiredParts = new Map<number, Mark>();
  const bonusParts = new Map<number, Mark>();
  const byEndings = Map.groupBy(required.keys(), (core) => `${required.get(core)} ${bonus.get(core)}`);
  const families = Array.from(byEndings.values(), (cores): Family => {
    const parts = [
      ...bitsOf(required.get(cores[0]) ?? 0).map((bit) =>
        requiredParts.getOrInsertComputed(bit, () => choose({ required: 1 << bit, bonus: 0, code: 0 })),
      ),
      ...bitsOf(bonus.get(cores[0]) ?? 0).map((bit) =>
        bonusParts.getOrInsert(bit, { required: 0, bonus: 1 << bit, code: 0 }),
      ),
    ];
    return { cores, parts };
  });

  while (FIRST_MARK + marks.length < 128) {
    const [one, other] = bestParts(families) ?? [];
    if (!one) break;
    const mark = choose(
      one === other ? one : { required: one.required | other.required, bonus: one.bonus | other.bonus, code: 0 },
    );
    for (const family of families) {
      if (mark !== one && family.parts.includes(one) && family.parts.includes(other))
        family.parts = [mark, ...family.parts.filter((part) => part !== one && part !== other)];
    }
  }
  const chosen = (parts: Mark[]): Mark[] => parts.filter(({ code }) => code);
  return {
    marks,
    marksOf: new Map(families.flatMap(({ cores, parts }) => cores.map((core) => [core, chosen(parts)]))),
  };
}
