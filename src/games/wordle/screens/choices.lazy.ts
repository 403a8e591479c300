import { installedLanguages, ownName } from '../../../languages.ts';
import { showMeaning } from '../../../meanings/meaning.lazy.ts';
import { question } from '../../../shell/question.ts';
import { t } from '../../../text.ts';
import { withHardMode } from '../rules/hard-mode.ts';
import { giveUp } from '../rules/moves.ts';
import { store } from '../rules/progress.ts';
import type { Play } from './play.ts';

export function showLanguages({ host, game, resume: back }: Play): void {
  const codes = installedLanguages(host.installed.files());
  const current = game.words.code;
  const items = codes.map((language) => ({
    label: ownName(language),
    value: () => (language === current ? t`Now` : ''),
    choose(): void {
      host.configure({ language, hardMode: game.progress.hard });
      host.open('wordle');
    },
  }));
  const text = codes.length > 1 ? '' : t`More languages can be installed from a computer.`;
  host.show(host.menu({ title: t`Language`, text, items, selected: Math.max(0, codes.indexOf(current)), back }));
}

export function toggleHardMode({ host, game }: Play): void {
  const hardMode = !game.progress.hard;
  host.configure({ hardMode });
  store(game, withHardMode(game.progress, hardMode));
}

export function askToGiveUp({ host, game, resume }: Play): void {
  function confirm(): void {
    giveUp(game);
    resume();
  }
  const keep = { label: t`Keep playing`, choose: resume };
  host.show(
    question(host, t`Give up?`, t`It counts as lost, and you see the word.`, keep, {
      label: t`Give up`,
      choose: confirm,
    }),
  );
}

/** Her guesses, to be looked up. */
export function showGuesses({ host, game, resume: back }: Play): void {
  const items = game.progress.round.guesses.map((label) => ({
    label,
    choose: () => showMeaning(host, label.toLowerCase(), () => host.show(menu)),
  }));
  const menu = host.menu({ title: t.untranslated`Meanings`, items, back, selected: items.length - 1 });
  host.show(menu);
}
