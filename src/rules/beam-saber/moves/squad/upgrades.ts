import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import type { Turn, Sheet } from '../../sheet';
import { SQUAD_LIMITS, type Squad } from '../../squad-sheet';
import { upgradeRule } from '../../tables/upgrades';
import { pay } from './supply';

/** What an upgrade can still be taken for; null if it is not taken for anything. */
export function choicesFor(squad: Squad, name: string): { value: string | number; label: string }[] | null {
  const { choices } = upgradeRule(name);
  if (!choices) return null;
  const all =
    choices === 'a fire team'
      ? squad.cohorts
          .filter(({ kind }) => kind === 'Fire team')
          .map(({ id, name: label }) => ({ value: id, label }))
      : choices.map((value) => ({ value, label: value }));
  return all.filter(
    ({ value }) => !squad.upgrades.some((held) => held.name === name && held.choice === value),
  );
}

export function upgradeName({ cohorts }: Squad, { name, choice }: Squad['upgrades'][number]): string {
  const taken = typeof choice === 'number' ? cohorts.find(({ id }) => id === choice)?.name : choice;
  return taken ? `${name}: ${taken}` : name;
}

export function loseUpgrades({ sheet: { squad } }: Turn, indexes: readonly number[]): void {
  const lost = indexes.map(
    (index) => squad.upgrades[index] ?? refuse('The squad no longer has that upgrade.'),
  );
  squad.upgrades = squad.upgrades.filter((upgrade) => !lost.includes(upgrade));
  squad.heart = Math.max(0, squad.heart - lost.filter(({ name }) => name === 'Public Works').length);
}

export const upgradeMoves = {
  /** `seized` is won in play, and takes no pick. */
  upgrade(turn, command: { name: string; choice?: string | number; seized?: boolean }) {
    const { squad } = turn.sheet;
    turn.title = 'Squad upgrade';
    const name = command.name.trim() || refuse('Give it a name first.');
    const { levels = 1, cost = 1 } = upgradeRule(name);
    if (squad.upgrades.filter((held) => held.name === name).length >= levels)
      refuse(`The squad has all of ${name} that there is.`);
    const choices = choicesFor(squad, name);
    const choice =
      choices &&
      (choices.find(({ value }) => value === command.choice) ?? refuse(`Choose what ${name} is for.`)).value;
    if (!command.seized) pay(turn, 'picks', cost, name);
    squad.upgrades.push({ name, choice });
    if (name === 'Public Works') squad.heart = Math.min(SQUAD_LIMITS.heart.max, squad.heart + 1);
  },
  loseUpgrade(turn, { index }: { index: number }) {
    turn.title = 'Squad upgrade';
    loseUpgrades(turn, [index]);
  },
} satisfies Moves<Sheet>;
