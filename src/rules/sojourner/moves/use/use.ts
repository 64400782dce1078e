import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import { entryWithId } from '../../../core/sheet/entries';
import { plural } from '../../../core/sheet/numbers';
import { dieOf, skillNames, type Item, type Sheet, type Turn } from '../../sheet';
import { WRESTLED, type OwedItem } from '../../tables';
import { won, type Ability, type Roll, type Use, type UseOptions } from '../abilities/ability';
import { abilityOf } from '../abilities/catalogue';
import { addEffect, endAll } from '../effects';
import { turnIdOf } from '../fight';
import { requireAlive, suffer } from '../harm';
import { requireNothingOwed } from '../owed';
import { has, isUnconscious, setStatus, speedOf } from '../statuses';
import { earnedBoons, settleBoons } from './boons';
import { aidId, edgeLines, tagsOf } from './edge';
import { pay, waysToPay } from './payment';
import { offerVerdicts, rollSkill } from './roll';
import { strike } from '../../../core/table/to-gm';
import type { FoeBlow } from '../../table/harm';

// One path for every ability, plain roll and check: its conditions, its cost, its roll, then its outcome.

export function skillsFor(sheet: Sheet, ability: Ability, item: Item | null): readonly string[] {
  const { skills = [] } = ability.roll ?? {};
  if (skills === 'any') return skillNames(sheet);
  return typeof skills === 'function' ? skills(item) : skills;
}

export function mostSpaces(sheet: Sheet, { moves }: Ability): number {
  return Math.max(0, moves?.(speedOf(sheet).speed) ?? 0);
}

/** Fills in all that a command leaves unsaid. The tray shows the same. */
export function describeUse(sheet: Sheet, command: UseOptions): Use {
  const ability = abilityOf(sheet, command.ability);
  const fitting = sheet.items.find((each) => ability.takes?.(each)) ?? null;
  const named = typeof command.item === 'number' ? entryWithId(sheet.items, command.item) : command.item;
  const item = named === undefined || !ability.takes ? fitting : named;

  const skills = skillsFor(sheet, ability, item);
  const usual = ability.roll?.skills === 'any' ? ability.roll.usual : undefined;
  const best = skills.toSorted((a, b) => dieOf(sheet, b) - dieOf(sheet, a))[0];
  const skill = skills.find((each) => each === command.skill) ?? usual ?? best ?? null;

  const slot = ability.cost === 'action' || ability.cost === 'maneuver' ? ability.cost : null;
  const way = slot && (command.pay ?? waysToPay(sheet, ability)[0] ?? slot);
  const staysPut =
    !ability.travels && (has(sheet, 'Grappled') || ability.own || mostSpaces(sheet, ability) === 1);
  const spaces = ability.moves ? (command.spaces ?? (staysPut ? 0 : mostSpaces(sheet, ability))) : 0;
  return {
    sheet,
    command,
    ability,
    item,
    skill,
    way,
    spaces,
    amount: command.amount ?? ability.asks?.initial ?? 0,
  };
}

function requireAllowed(turn: Turn, use: Use): void {
  const { sheet, ability, spaces, amount } = use;
  const { asks, traits, name } = ability;
  requireAlive(sheet);
  if (spaces < 0) refuse('Spaces cannot be less than 0.');
  if (asks && (amount < asks.min || amount > asks.max))
    refuse(`${asks.label} is ${asks.min} to ${asks.max}.`);
  if (isUnconscious(sheet) && !ability.unconscious) turn.forbid('You are unconscious, and cannot act.');
  if (traits.includes('Taxing') && has(sheet, 'Vulnerable'))
    turn.forbid(`${name} is Taxing, and you are vulnerable.`);
  if (ability.settles && sheet.fight && !sheet.owed.includes(ability.settles))
    turn.forbid('That check comes once a turn, and nothing calls for it now.');
  if (sheet.owed.includes('Verdict') && ability.cost !== 'action' && ability.cost !== 'maneuver')
    requireNothingOwed(turn);
  const lack = ability.needs?.(use);
  if (lack) turn.forbid(lack);
  if (spaces > 0 && has(sheet, 'Grappled'))
    turn.forbid('You are grappled, and cannot move away unless the GM lets you drag them.');
  const most = mostSpaces(sheet, ability);
  if (spaces > most) turn.forbid(`${name} moves you ${plural(most, 'Space')} at most.`);
}

/** What later rolls need to know of this one. */
function remember(turn: Turn, use: Use, roll: Roll): void {
  const { sheet } = turn;
  const tags = tagsOf(use);
  const [attack, defend, control] = ['Attack', 'Defend', 'Control'].map((tag) => tags.includes(tag));

  if (attack) endAll(sheet, 'Attack penalty');
  if (attack) addEffect(sheet, 'attacked');
  if (defend) endAll(sheet, 'Defend penalty', 'Lowered guard');
  if (defend && roll.verdict) addEffect(sheet, won(roll) ? 'defended' : 'hit');
  if (won(roll) && (attack || control)) addEffect(sheet, 'succeeded');

  if (!has(sheet, 'Hidden') || !(attack || control)) return;
  if (use.command.revealed) return setStatus(sheet, 'Hidden', false);
  turn.note('You are usually no longer hidden from someone you target.');
  turn.offer('Hidden from nobody now', { revealed: true });
}

function spellOut(turn: Turn, { success, failure, choices, traits }: Ability, { verdict }: Roll): void {
  const text = verdict === 'failure' ? failure : success;
  if (text) turn.note(text);
  if (verdict === 'failure') return;
  choices?.forEach((choice, index) => turn.note(`${index + 1}. ${choice}`));
  if (verdict === 'strong' && traits.includes('Control'))
    turn.note('For winning by 3, they also take 1 Stress.');
}

/** Whether a success deals Damage. Of a Jab at someone whose statuses are not known, the player is asked. */
function wounds(turn: Turn, { ability: { name, own }, command }: Use): boolean {
  if (own) return false;
  if (name !== 'Jab') return name === 'Harm' || name === 'Shoot';
  const isVulnerable = command.foe?.guard?.figures.Vulnerable ?? command.isTargetVulnerable;
  if (isVulnerable === undefined) turn.offer('They were vulnerable', { isTargetVulnerable: true });
  return Boolean(isVulnerable);
}

/** Only the basic abilities say in figures what they do to a target. */
function reachFoe(turn: Turn, { ability, command }: Use, { verdict }: Roll, boons: string[]): void {
  const { name, own, traits } = ability;
  const foe = name === 'Guard' ? command.attacker : command.foe;
  if (!foe || !verdict) return;
  const isControl = traits.includes('Control');
  const wrestled = name === 'Wrestle' ? WRESTLED.find((each) => command.choices?.includes(each)) : undefined;
  const lands = isControl || wrestled !== undefined || ['Harm', 'Shoot', 'Jab', 'Guard'].includes(name);
  const harms = !own && (name === 'Vex' || (verdict !== 'failure' && lands));
  const skirmish = boons.includes('Skirmish');
  const blow: FoeBlow = {
    ability: harms ? name : '',
    verdict,
    isControl,
    ...(wrestled && { wrestled }),
    ...(skirmish && { skirmish }),
  };
  // Even an Attack that does nothing spends the penalty on the foe's next Defend.
  const spends = traits.includes('Attack') && Boolean(command.foe?.guard?.figures['Defend penalty']);
  if (harms || skirmish || spends) strike(turn, foe, blow);
}

export function playUse(turn: Turn, command: UseOptions): void {
  const { sheet } = turn;
  // A copy, so that Edge and Boons are those of the moment before the cost was paid.
  const use = describeUse(structuredClone(sheet), command);
  const { ability, skill, item, spaces } = use;
  turn.title = ability.title?.(use) ?? (item ? `${ability.name}: ${item.name}` : ability.name);
  if (command.skill !== undefined && ability.roll?.skills === 'any' && skill !== command.skill) {
    refuse('That skill is no longer on the sheet.');
  }

  requireAllowed(turn, use);
  pay(turn, use);
  turn.otherwise = { label: ability.name, to: 'used' };
  const taken = edgeLines(use).flatMap(({ key, on }) => (on ? key : []));
  for (const { id, costs } of ability.roll?.situations?.(use) ?? []) if (taken.includes(id)) costs?.(turn);
  if (spaces > 0) turn.figure('Moved', plural(spaces, 'Space'));
  if (sheet.fight) sheet.fight.moved += spaces;
  suffer(turn, 'Stress', ability.stress ?? 0, ability.name);
  ability.does?.(turn, use);

  const roll = skill === null ? null : rollSkill(turn, use, skill);
  // A roll has used its action whatever the receiver says. With no roll, the action has bought nothing but the request.
  const paidIn =
    !roll && use.way === 'action' && use.sheet.fight?.slots.includes('action') && turnIdOf(sheet);
  if (ability.sends && (!roll || won(roll)))
    turn.requests.push(...ability.sends.map((terms) => (paidIn ? { ...terms, cost: 1, paidIn } : terms)));
  if (roll) {
    // Aid is for a roll that was named, so it waits while it is switched off.
    const waiting = sheet.help?.filter(({ from }) => !taken.includes(aidId(from)));
    if (waiting?.length) sheet.help = waiting;
    else delete sheet.help;
    const earned = earnedBoons(use, roll);
    const boons = earned.flatMap(({ name }) => (command.boons?.includes(name) ? name : []));
    remember(turn, use, roll);
    if (won(roll) && wounds(turn, use)) turn.figure('Damage dealt', 1, 'less what they block', 'dealt');
    else if (roll.verdict) spellOut(turn, ability, roll);
    reachFoe(turn, use, roll, boons);
    if (roll.pending) offerVerdicts(turn, use, roll);
    else ability.resolve?.(turn, use, { ...roll, boons });
    settleBoons(turn, earned, boons, command.boons?.length === 0);
    if (roll.verdict) offerVerdicts(turn, use, roll);
  }
  // What it would do to you must not slip away unnoticed. Giving the verdict plays this again and owes nothing.
  const unresolved: OwedItem[] = roll?.pending && ability.resolve ? ['Verdict'] : [];
  if (unresolved.length > 0) turn.offer('Give the verdict', {}, 'owed');
  const settled = ['Verdict', !roll?.pending && ability.settles];
  sheet.owed = [...unresolved, ...sheet.owed.filter((item) => !settled.includes(item))];
}

export const useMoves = { use: playUse } satisfies Moves<Sheet>;
