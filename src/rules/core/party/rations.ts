import { dequal } from 'dequal/lite';
import { RATIONS, type PartyDay, type Ration, type Share, type Traveller } from './day';
import { dayOf } from './time';

// Who gives whom a ration as a day ends.

export type Calendar = Pick<PartyDay, 'shift' | 'past'>;

/** Someone's food or water, as it will be once their sheet has reached the present shift. */
interface Stock {
  owner: Traveller;
  amount: number;
  isDue: boolean;
}

/** A sheet that is behind counts too, since it will catch up. One that is ahead has ended its day, and one too far behind pays nothing. */
export function stillInDay(party: readonly Traveller[], { shift, past }: Calendar): Traveller[] {
  return party.filter(({ day }) =>
    day.shift < shift ? past.some((each) => each.shift === day.shift) : dayOf(day.shift) === dayOf(shift),
  );
}

function stockOf(owner: Traveller, { past }: Calendar, ration: Ration): Stock {
  const stock = { owner, amount: owner.day.stores[ration], isDue: owner.day.needs.includes(ration) };
  for (const { shift, shares } of past) {
    if (shift < owner.day.shift || dayOf(shift + 1) === dayOf(shift)) continue;
    const count = (side: 'from' | 'to'): number =>
      shares.filter((share) => share.ration === ration && share[side].id === owner.id).length;
    stock.amount = Math.max(0, stock.amount + count('to') - Number(stock.isDue) - count('from'));
    stock.isDue = true;
  }
  return stock;
}

/** After the GM's undo, a sheet that stayed ahead has already given or had its shares of this day, so they stand. */
function standingShares(party: readonly Traveller[], { shift }: Calendar): Share[] {
  return party
    .flatMap(({ day }) =>
      day.shared?.day === dayOf(shift) && dayOf(day.shift) > dayOf(shift) ? day.shared.shares : [],
    )
    .filter((share, index, all) => all.findIndex((other) => dequal(share, other)) === index);
}

const personOf = ({ id, name }: Traveller): Share['to'] => ({ id, name });

/** Everyone sees to their own first, and whoever has most to spare gives next. `without` are those for whom there is none. */
export function shareOut(
  party: readonly Traveller[],
  calendar: Calendar,
  ration: Ration,
): { shares: Share[]; without: Traveller[] } {
  const shares = standingShares(party, calendar).filter((share) => share.ration === ration);
  const stocks = stillInDay(party, calendar).map((owner) => stockOf(owner, calendar, ration));
  const spareOf = ({ owner, amount, isDue }: Stock): number =>
    amount - Number(isDue) - shares.filter(({ from }) => from.id === owner.id).length;
  const isSuffering = ({ owner }: Stock): number => Number(owner.day.lacks.includes(ration));
  const hungry = stocks
    .filter(
      ({ owner, amount, isDue }) => isDue && amount === 0 && shares.every(({ to }) => to.id !== owner.id),
    )
    .toSorted((a, b) => isSuffering(b) - isSuffering(a));
  const without: Traveller[] = [];
  for (const { owner } of hungry) {
    const [giver] = stocks
      .filter((stock) => !stock.owner.day.keepsRations && spareOf(stock) > 0)
      .toSorted((a, b) => spareOf(b) - spareOf(a));
    if (giver) shares.push({ ration, from: personOf(giver.owner), to: personOf(owner) });
    else without.push(owner);
  }
  return { shares, without };
}

export const sharesAmong = (party: readonly Traveller[], calendar: Calendar): Share[] =>
  RATIONS.flatMap((ration) => shareOut(party, calendar, ration).shares);

export const shareText = ({ ration, from, to }: Share): string =>
  `${from.name} shares ${ration} with ${to.name}`;
