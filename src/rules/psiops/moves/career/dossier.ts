import { rollName, rollOn } from '../../../core/dice/tables';
import type { Moves } from '../../../core/engine/moves';
import { editsOnly, refuse } from '../../../core/engine/turn';
import type { Sheet, Skill, Talent, Turn } from '../../sheet';
import { DRIVES } from '../../tables/drives';
import { SKILLS } from '../../tables/skills';
import { CODENAMES, LANGUAGES, SCIENCES } from '../../tables/suggestions';
import { TALENTS } from '../../tables/talents';
import { talentNamed } from '../condition/talents';

/** Trims what the player typed, and spells it as the table does if it is on the table. */
function typed(name: string, table: readonly string[] = []): string {
  const trimmed = name.trim() || refuse('Give it a name first.');
  return table.find((row) => row.toLowerCase() === trimmed.toLowerCase()) ?? trimmed;
}

export function skillLabel({ name, field }: Skill): string {
  return field ? `${name} (${field})` : name;
}

export function hasTalent(sheet: Sheet, name: string): boolean {
  return sheet.talents.some((talent) => talent.name === name);
}

/** Stands on the service record for a talent advance until its duplicate is re-rolled or improved. */
export const UNSETTLED_TALENT = 'A talent';

function settleDuplicate(sheet: Sheet, outcome: string): void {
  const last = sheet.record.at(-1);
  if (sheet.owed.duplicateTalent && last?.advance === UNSETTLED_TALENT) last.advance = outcome;
  sheet.owed.duplicateTalent = null;
}

/** A rolled duplicate becomes a choice that is owed, unless the caller has it rolled again. */
export function learnTalent(turn: Turn, picked?: string, duplicates: 'ask' | 'roll again' = 'ask'): string {
  const { sheet } = turn;
  const rejects = (name: string): boolean => duplicates === 'roll again' && hasTalent(sheet, name);
  const name = picked === undefined ? rollOn(turn, 'Talent', TALENTS, rejects) : typed(picked, TALENTS);
  const known = hasTalent(sheet, name);
  if (known && picked !== undefined) refuse(`You already have ${name}. Mark it as improved instead.`);
  if (known) {
    sheet.owed.duplicateTalent = name;
    turn.note(`You already have ${name}: roll again, or keep it as improved.`);
  } else {
    sheet.talents.push({ name, note: '', improved: 0, locked: false });
    settleDuplicate(sheet, `Talent: ${name}`);
  }
  return name;
}

/** Only Science can be had twice, in another field. */
export function canLearnSkill(sheet: Sheet, name: string): boolean {
  return name === 'Science' || !sheet.skills.some((skill) => skill.name === name);
}

export function learnSkill(turn: Turn, picked?: string): Skill {
  const { sheet } = turn;
  const name =
    picked === undefined
      ? rollOn(turn, 'Skill', SKILLS, (row) => !canLearnSkill(sheet, row))
      : typed(picked, SKILLS);
  if (!canLearnSkill(sheet, name)) refuse(`You already have ${name}.`);
  const skill = { name, field: '' };
  sheet.skills.push(skill);
  return skill;
}

export function rollScienceField(turn: Turn, skill: Skill): void {
  const taken = (field: string): boolean => turn.sheet.skills.some((other) => other.field === field);
  skill.field = rollOn(turn, 'Field of science', SCIENCES, taken);
}

export function setDrive(turn: Turn, picked?: string): void {
  const { sheet } = turn;
  const isCurrent = (name: string): boolean => name === sheet.drive?.name;
  const name = picked === undefined ? rollOn(turn, 'Drive', DRIVES, isCurrent) : typed(picked, DRIVES);
  if (isCurrent(name)) refuse(`${name} is your drive already.`);
  sheet.drive = { name, answer: '', condition: '' };
  if (sheet.mission) sheet.mission.standIn = null;
  if (!sheet.creation) rollStandIn(turn);
}

/** Flux borrows another drive for each mission. */
export function rollStandIn(turn: Turn): void {
  const { mission, drive } = turn.sheet;
  if (!mission || drive?.name !== 'Flux') return;
  mission.standIn = { name: rollOn(turn, 'Flux’s drive', DRIVES, (name) => name === 'Flux'), answer: '' };
}

export function learnLanguage(turn: Turn, picked?: string): void {
  const { languages } = turn.sheet;
  const known = (name: string): boolean => languages.includes(name);
  const name =
    picked === undefined
      ? rollOn(turn, 'Language', LANGUAGES, known)
      : typed(picked, [...languages, ...LANGUAGES]);
  if (known(name)) refuse(`You already speak ${name}.`);
  languages.push(name);
}

export function rollCodename(turn: Turn): void {
  turn.title ||= 'Codename';
  turn.sheet.name = rollName(turn, 'Codename', CODENAMES);
}

function skillAt(sheet: Sheet, index: number): Skill {
  return sheet.skills[index] ?? refuse('That skill is no longer on the sheet.');
}

function setSkillField(sheet: Sheet, skill: Skill, field: string): void {
  const taken = sheet.skills.some(
    (other) => other !== skill && other.field.toLowerCase() === field.toLowerCase(),
  );
  if (field && taken) refuse(`You already have ${field}. Name another field.`);
  skill.field = field;
}

export function forgetTalent(sheet: Sheet, name: string): void {
  sheet.talents.splice(sheet.talents.indexOf(talentNamed(sheet, name)), 1);
  sheet.powers = sheet.powers.filter((power) => power.name !== name);
  if (sheet.owed.strike === name) sheet.owed.strike = null;
  if (sheet.owed.duplicateTalent === name) sheet.owed.duplicateTalent = null;
}

/** A command that names nothing rolls on the table. A name that is not on it is the player's own. */
export const dossierMoves = {
  rollCodename,
  learnTalent(turn, { name, note }: { name?: string; note?: string }) {
    turn.title = 'New talent';
    const learned = learnTalent(turn, name);
    if (note) talentNamed(turn.sheet, learned).note = note;
  },
  improveTalent(turn, { name }: { name: string }) {
    const { sheet } = turn;
    turn.title = `Improve ${name}`;
    talentNamed(sheet, name).improved += 1;
    settleDuplicate(sheet, `Improved: ${name}`);
  },
  editTalent(turn, { name, edit }: { name: string; edit: Partial<Omit<Talent, 'name'>> }) {
    turn.title = `Edit ${name}`;
    turn.wording = editsOnly(edit, 'note');
    Object.assign(talentNamed(turn.sheet, name), edit);
  },
  forgetTalent(turn, { name }: { name: string }) {
    turn.title = `Remove ${name}`;
    forgetTalent(turn.sheet, name);
  },
  learnSkill(turn, { name }: { name?: string }) {
    turn.title = 'New skill';
    learnSkill(turn, name);
  },
  setSkillField(turn, { index, field }: { index: number; field: string }) {
    const { sheet } = turn;
    turn.title = 'Field of science';
    turn.wording = true;
    setSkillField(sheet, skillAt(sheet, index), field.trim());
  },
  forgetSkill(turn, { index }: { index: number }) {
    const { sheet } = turn;
    turn.title = 'Remove a skill';
    sheet.skills.splice(sheet.skills.indexOf(skillAt(sheet, index)), 1);
  },
  setDrive(turn, { name }: { name?: string }) {
    turn.title = 'New drive';
    setDrive(turn, name);
  },
  /** `name` is the drive that the words were typed for, so that they never pass to another. */
  editDrive(turn, { name, edit }: { name?: string; edit: { answer?: string; condition?: string } }) {
    const drive = turn.sheet.drive ?? refuse('Choose a drive first.');
    if (name !== undefined && name !== drive.name) refuse(`${name} is no longer your drive.`);
    turn.title = 'Edit the drive';
    turn.wording = true;
    Object.assign(drive, edit);
  },
  learnLanguage(turn, { name }: { name?: string }) {
    turn.title = 'New language';
    learnLanguage(turn, name);
  },
  forgetLanguage(turn, command: { name: string }) {
    const { sheet } = turn;
    turn.title = `Remove ${command.name}`;
    if (!sheet.languages.includes(command.name)) refuse(`You do not speak ${command.name}.`);
    sheet.languages = sheet.languages.filter((name) => name !== command.name);
  },
} satisfies Moves<Sheet>;
