import { entryWithId } from '../../../core/sheet/entries';
import type { Item, Turn } from '../../sheet';
import { addEffect, effectOn } from '../effects';
import { isOwnTurn } from '../fight';
import { freeHands, handsOn } from '../items';
import { setStatus } from '../statuses';
import { canFollowUp } from '../use/payment';
import type { Ability, Use } from './ability';

const INSTANT = { cost: 'instant', traits: [] } satisfies Partial<Ability>;

const halfHeld = (item: Item): boolean => item.twoHanded && handsOn(item) === 1;
const moveTo =
  (place: Item['place']) =>
  ({ sheet }: Turn, { item }: Use): void => {
    if (item) entryWithId(sheet.items, item.id).place = place;
  };

export const INSTANTS: Ability[] = [
  {
    ...INSTANT,
    name: 'Exert',
    traits: ['Taxing'],
    text: 'On your turn, 1 Stress buys another maneuver, though not a Bolster.',
    stress: 1,
    needs: ({ sheet }) => !isOwnTurn(sheet) && 'You can only Exert on your own turn.',
    does: ({ sheet }) => addEffect(sheet, 'Exerted'),
  },
  {
    ...INSTANT,
    name: 'Follow-up',
    traits: ['Taxing', 'Flourish'],
    text: 'Right after spending your action on Strike, Shoot or Brawl, 1 Stress buys another at −1 Edge, with a different weapon or a free hand.',
    stress: 1,
    needs({ sheet }) {
      if (!sheet.fight) return 'Outside an encounter attacks are not counted, so just attack again.';
      if (!effectOn(sheet, 'just attacked'))
        return 'A Follow-up comes right after an action spent on Strike, Shoot or Brawl.';
      return !canFollowUp(sheet) && 'A Follow-up needs another weapon in hand, or a free hand.';
    },
    does: ({ sheet }) => addEffect(sheet, 'Follow-up', effectOn(sheet, 'just attacked')?.about),
  },
  {
    ...INSTANT,
    name: 'Regrip',
    text: 'Bring your free hand to a Two-Handed weapon that you hold in the other. You now wield it.',
    takes: halfHeld,
    needs: ({ sheet, item }) =>
      !(item && halfHeld(item) && freeHands(sheet) > 0) &&
      'That needs a Two-Handed weapon in one hand, and the other free.',
    does: moveTo('two hands'),
  },
  {
    ...INSTANT,
    name: 'Speak',
    text: 'Say about five seconds’ worth to anyone in earshot.',
  },
  {
    ...INSTANT,
    name: 'Drop Prone',
    text: 'On your turn, go prone.',
    needs: ({ sheet }) =>
      sheet.fight !== null && !isOwnTurn(sheet) && 'You can only Drop Prone on your own turn.',
    does: ({ sheet }) => setStatus(sheet, 'Prone', true),
  },
  {
    ...INSTANT,
    name: 'Drop Item',
    text: 'Let something you hold fall in your Space, or the next.',
    takes: (item) => handsOn(item) > 0,
    needs: ({ item }) => !(item && handsOn(item) > 0) && 'You are not holding that.',
    does: moveTo('dropped'),
  },
];
