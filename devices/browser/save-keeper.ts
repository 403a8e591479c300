import { isOfGame } from '../../src/saves/save-index.ts';
import { ERASED, type FlashChip, KALUMA_OFFSET, SAVES_OFFSET } from '../virtual/flash-chip.ts';
import { REFUSED, recordsIn, sectorsFrom, sectorsWith, textFrom, UNREADABLE } from './save-sectors.ts';
import { onChangeInOtherTab, recall, remember } from './storage.ts';

export const saveSectors = (flash: FlashChip): Uint8Array => flash.bytes.subarray(SAVES_OFFSET, KALUMA_OFFSET);

const ofGame = (records: string[], game: string): string[] => records.filter((record) => isOfGame(record, game));
const areSame = (one: string[], other: string[]): boolean => one.join('\n') === other.join('\n');

/**
 * Keeps the save sectors in the browser, one copy for all boards and tabs. Only the tab that was played last stores,
 * and only over the copy that it has seen, so no tab writes over another's progress.
 */
export class SaveKeeper {
  /** This tab was played last. Merely opening one does not count. */
  hasTurn = false;
  /** Another tab has saved since this one last looked. */
  isBehind = false;
  /** Why the latest progress is not stored, or nothing. */
  trouble = '';
  /** Set while this tab plays on in one game, without what other tabs have saved in the others. */
  detached?: { game: string; otherRecords: string[] };
  /** The stored copy as this tab last saw it. */
  #stored?: string;
  #keptWrites = 0;
  #keptRecords: string[] = [];

  constructor() {
    onChangeInOtherTab('player', () => {
      this.hasTurn = false;
    });
    onChangeInOtherTab('saves', () => this.checkIfBehind());
  }

  takeTurn(): void {
    if (!this.hasTurn) remember('player', String(Math.random()));
    this.hasTurn = true;
  }

  checkIfBehind(): boolean {
    this.isBehind = recall('saves') !== this.#stored;
    return this.isBehind;
  }

  loadInto(flash: FlashChip): void {
    this.#stored = recall('saves');
    const sectors = sectorsFrom(this.#stored);
    saveSectors(flash)
      .fill(ERASED)
      .set(sectors ?? []);
    this.#keptWrites = flash.writes;
    this.#keptRecords = recordsIn(saveSectors(flash));
    this.isBehind = false;
    this.detached = undefined;
    this.trouble = sectors ? '' : UNREADABLE;
  }

  /** Lets a tab that is behind play on in `game`, unless another tab has saved in that very game. */
  detach(game: string): boolean {
    const stored = recall('saves');
    const sectors = sectorsFrom(stored);
    const records = sectors && recordsIn(sectors);
    if (!records || !areSame(ofGame(records, game), ofGame(this.#keptRecords, game))) return false;
    this.detached = { game, otherRecords: records.filter((record) => !isOfGame(record, game)) };
    this.#stored = stored;
    this.isBehind = false;
    return true;
  }

  /** The newest saves, this tab's and the others'. */
  latestSectors(flash: FlashChip): Uint8Array {
    if (!this.detached) return saveSectors(flash);
    const { game, otherRecords } = this.detached;
    return sectorsWith([...ofGame(recordsIn(saveSectors(flash)), game), ...otherRecords]);
  }

  /** Moves the saves to another board directly, as the stored copy may lack the latest. */
  carry(from: FlashChip, to: FlashChip): void {
    saveSectors(to).set(this.latestSectors(from));
    this.detached = undefined;
    this.#keptWrites += to.writes - from.writes;
  }

  /** Stores the sectors if their records have changed. Mere tidying would put other tabs behind for nothing. */
  keep(flash: FlashChip): void {
    if (flash.writes === this.#keptWrites || !this.hasTurn) return;
    this.#keptWrites = flash.writes;
    const records = recordsIn(saveSectors(flash));
    if (!areSame(records, this.#keptRecords) || this.trouble) this.store(flash);
    this.#keptRecords = records;
  }

  store(flash: FlashChip): void {
    if (this.hasTurn && this.trouble !== UNREADABLE && !this.checkIfBehind()) this.overwrite(flash);
  }

  /** Stores the sectors in place of whatever is there. Only the player can decide that. */
  overwrite(flash: FlashChip): void {
    const text = textFrom(this.latestSectors(flash));
    this.trouble = remember('saves', text) ? '' : REFUSED;
    if (!this.trouble) this.#stored = text;
  }
}
