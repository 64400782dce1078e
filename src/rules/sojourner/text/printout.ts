import { isOneOf } from '../../core/dice/tables';
import { plural } from '../../core/sheet/numbers';
import {
  clockSection,
  entryLines,
  factLines,
  flagLines,
  line,
  owedSection,
  printedFigures,
  profileLines,
  type Fact,
  type PrintedLine,
  type Printout,
} from '../../core/text/printout';
import { EFFECTS } from '../moves/effects';
import { speedOf, statusesOf } from '../moves/statuses';
import { tableText } from '../readings';
import { PROFILE, skillOf, type Effect, type Item, type OwnAbility, type Sheet } from '../sheet';
import { HARMS, SKILLS, TALLIES, TRACKS, type OwedItem, type Status } from '../tables';
import { burdenText, FIGURES, rankText } from './figures';

const PHASES = { before: 'before your turn', own: 'your turn', after: 'after your turn' } as const;

function boonOn(entry: Item | OwnAbility): Fact {
  return entry.boon && entry.boonOn && `its Boon is for ${entry.boonOn}`;
}

function itemFacts(item: Item): Fact[] {
  return [
    ...FIGURES.items(item),
    item.thrown && 'Thrown',
    boonOn(item),
    item.price > 0 && `cost ${item.price}`,
    item.paid && 'paid for',
  ];
}

function skillLines(sheet: Sheet): PrintedLine[] {
  return [
    ...SKILLS.map((name) => {
      const { boosts, physical } = skillOf(sheet, name);
      return line(name, rankText(boosts), physical && 'Physical');
    }),
    ...entryLines(sheet.skills, FIGURES.skills),
  ];
}

function statusLine(sheet: Sheet, status: Status): PrintedLine {
  return line(
    status,
    status === 'Breathless' && `breath die d${sheet.breathDie}`,
    isOneOf(['Prone', 'Blinded'], status) && !sheet.statuses.includes(status) && 'while unconscious',
  );
}

function effectLine({ items }: Sheet, { name, turns, about, note }: Effect): PrintedLine {
  const { text, lasts } = EFFECTS[name];
  return line(
    text ? name : `Lately: ${name}`,
    text,
    items.find(({ id }) => String(id) === about)?.name ?? about,
    note,
    turns === null ? lasts : `${plural(turns, 'more turn')} of yours`,
  );
}

function encounterLines({ encounters, fight }: Sheet): PrintedLine[] {
  if (!fight) return factLines({ 'Played so far': encounters > 0 && String(encounters) });
  return factLines({
    [`Encounter ${encounters}`]: [`round ${fight.round}`, PHASES[fight.phase]],
    'Left to spend': fight.slots,
    'Moved this turn': fight.moved > 0 && plural(fight.moved, 'Space'),
    'Instants used': fight.instants,
  });
}

function owedLine(item: OwedItem): PrintedLine {
  if (item === 'Verdict') return line(item, 'a roll needs one');
  return line(item, item === 'Death' ? 'by the numbers, you die' : 'make its check');
}

export function printout(sheet: Sheet): Printout {
  const { speed, sources } = speedOf(sheet);
  return {
    figures: printedFigures({
      ...Object.fromEntries(
        TRACKS.map((track) => [sheet.examples.includes(track) ? `${track} (example)` : track, sheet[track]]),
      ),
      ...Object.fromEntries([...HARMS, ...TALLIES].map((label) => [label, sheet[label]])),
      Speed: speed,
    }),
    sections: [
      { title: 'Skills', lines: skillLines(sheet) },
      {
        title: 'Profile',
        lines: [...profileLines(PROFILE, sheet.profile), line('Size', sheet.size)],
      },
      {
        title: 'Statuses',
        lines: [
          ...flagLines(sheet.dead && 'Dead'),
          ...statusesOf(sheet).map((status) => statusLine(sheet, status)),
          ...factLines({ 'Hidden from': sheet.hiddenFrom, Speed: sources.length > 1 && sources.join(', ') }),
        ],
      },
      { title: 'Effects', lines: sheet.effects.map((effect) => effectLine(sheet, effect)) },
      owedSection(sheet.owed.map(owedLine)),
      {
        title: 'Abilities',
        lines: entryLines(sheet.abilities, (ability) => [...FIGURES.abilities(ability), boonOn(ability)]),
      },
      { title: `Items · ${burdenText(sheet)}`, lines: entryLines(sheet.items, itemFacts) },
      { title: 'Encounters', lines: encounterLines(sheet) },
      clockSection(sheet),
      { title: 'Your table’s settings', lines: factLines(tableText(sheet.table)) },
    ],
  };
}
