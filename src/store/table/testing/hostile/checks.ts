import { expect } from 'vitest';
import { tableIdOf } from '../../../../storage/table-state';
import { summaryOf } from '../../../../table/card';
import { publicKeyOf, sealOf } from '../../../../table/protocol/sealing';
import { isNewer } from '../../../../table/protocol/seat';
import { hasCost, isEnded, isSent, isSettled } from '../../../../table/requests/request';
import { holdersOf } from './evening';
import { awaitsOffer } from '../../../open/history';
import { totalsOf } from './games';
import { HANDING_OUT_CHECKS, isLoot } from './handing-out';
import { DAY_CHECKS, eatenBy } from './party-day';

// What must be true once an evening has ended. `inHand` is by then each character's holding page.

const seatedOf = (people) => people.filter(({ isRetired }) => !isRetired);
const standingOn = (page) => page.state.timeline.steps.filter(({ undone }) => !undone);

function onePageHoldsEachSeat({ people }) {
  for (const person of seatedOf(people))
    expect(holdersOf(person).length, `pages that hold ${person.name}’s seat`).toBe(1);
}

function thingsAreConserved({ players, rules, brought }) {
  const held = players
    .flatMap(({ inHand }) => rules.giveable(inHand.sheet))
    .filter((thing) => !isLoot(thing));
  expect(totalsOf([...held, ...players.flatMap(({ inHand }) => eatenBy(inHand.sheet))]), 'things').toEqual(
    totalsOf(brought),
  );
}

function nothingHappenedTwice({ watcher }) {
  expect([...new Set(watcher.faults)], 'twice').toEqual([]);
}

function requestsAreAppliedOrReported({ people, watcher }) {
  for (const { inHand, name } of people) {
    const unsettled = inHand.stored.filter((request) => !isSettled(request));
    expect(unsettled, `unsettled for ${name}`).toEqual([]);
    for (const sent of inHand.stored.filter(isSent)) {
      const receiver = people.find(({ id }) => id === sent.to);
      const theirs = watcher.requestsOn(receiver.inHand).find(({ id }) => id === sent.id);
      const about = `${sent.terms.kind} ${sent.id} from ${name} to ${receiver.name}`;
      // A copy that takes over need not learn of a request that both sides have dropped.
      // It can also learn of its former self's answer and drop the request in one change, which the watcher does not see.
      const isDropped =
        !theirs || (theirs.state === 'open' && receiver.inHand.stored.every(({ id }) => id !== sent.id));
      if (isDropped && (receiver.wasRestored || receiver.hasCopies)) continue;
      // A free request was applied once, on a device whose moves the copy that has taken over never had.
      if (receiver.hasCopies && !hasCost(sent) && theirs?.answers < sent.answers) continue;
      // The sender of an abandoned request is told that no answer can come, which is not that it was declined.
      if (!sent.abandoned) expect(theirs?.state === 'accepted', `answer to ${about}`).toBe(!isEnded(sent));
    }
  }
}

function costsComeBack({ players, watcher }) {
  const ended = new Set(
    players.flatMap(({ inHand }) =>
      watcher
        .requestsOn(inHand)
        .filter(isEnded)
        .map(({ id }) => id),
    ),
  );
  for (const { inHand, name } of players) {
    const standing = standingOn(inHand);
    for (const step of inHand.state.timeline.steps.filter(({ requests }) => requests?.[0]?.cost)) {
      const sent = watcher.requestsOn(inHand).filter((request) => request.step === step.id);
      const refunds = standing.filter(({ transition }) => sent.some(({ id }) => id === transition?.id));
      // A request can be returned and forgotten in one pass, so its sender's last version may still be waiting.
      const isDue = !step.undone && sent.every(({ id }) => ended.has(id));
      expect(refunds.length, `refunds of ${name}’s ${step.title}`).toBe(Number(isDue));
    }
  }
}

function sheetsHaveReachedTheRound({ players, gm, rules }) {
  // A sheet that has a roll to make, or a result to finish, waits for that.
  const isFollowing = ({ sheet, state: { timeline } }) =>
    !timeline.record.summary.memorial && rules.brief(sheet).toRoll.length === 0 && !awaitsOffer(timeline);
  for (const { inHand, name } of rules.rounds ? seatedOf(players) : [])
    if (isFollowing(inHand))
      expect(rules.rounds.current(inHand.sheet) ?? 0, `${name}’s round`).toBeGreaterThanOrEqual(
        gm.inHand.sheet.fight.round,
      );
}

function secretsAreKept({ network, elsewhere, watcher }) {
  for (const invite of [network.invite, elsewhere]) {
    const seats = network.overheard(invite);
    expect(
      seats.filter((seat) => /SECRET|7D6\+9/.test(JSON.stringify(seat))),
      'secrets',
    ).toEqual([]);

    // Requests are sealed a second time, so it takes their sender's key to see which table they are from.
    const seals = new Map(
      [...watcher.secretKeys].map((key) => [publicKeyOf(key), sealOf(invite.secret, key)]),
    );
    const [{ room }] = seals.values();
    const envelopes = network.everSent.filter(({ topic }) => topic.startsWith(room));
    const requests = envelopes.flatMap(
      // A visitor's key is not known here, and their seat has no requests.
      (envelope, index) => seals.get(seats[index].publicKey)?.open(envelope).requests ?? [],
    );
    expect(JSON.stringify(requests).includes('SECRET stalker'), 'hidden foe in a request').toBe(false);
    const strays = requests.filter((request) => request.table !== tableIdOf(invite) && !hasCost(request));
    expect(strays, 'requests from another table').toEqual([]);
  }
}

/** The next heartbeat would mend a card that had gone back, so this reads what each phone said that it had seen at the time. */
function noSeatGoesBack({ network }) {
  const latest = new Map();
  const older = [];
  for (const { visit, seen, card } of network.overheard())
    for (const [id, version] of Object.entries(seen)) {
      const before = latest.get(`${visit} ${id}`);
      if (before && isNewer(before, version)) older.push(`${card.name} went back to an older seat of ${id}`);
      latest.set(`${visit} ${id}`, version);
    }
  expect(older, 'older seats').toEqual([]);
}

function cardsAndFeedAgree({ people, players, gm }) {
  const byName = (a, b) => a.name.localeCompare(b.name);
  for (const person of seatedOf(people)) {
    const cards = seatedOf(players)
      .filter((each) => each !== person)
      .map(({ inHand: { state } }) => state.timeline.record.summary)
      .map(({ name, vitals }) => ({ name, vitals: vitals.map(({ value }) => value), isLive: true }));
    const { teammates, feed, board } = person.inHand.view;
    const shown = teammates.map(({ card, isLive }) => {
      const { name, vitals } = summaryOf(card);
      return { name, vitals: vitals.map(({ value }) => value), isLive };
    });
    expect(shown, `cards for ${person.name}`).toEqual(cards.toSorted(byName));
    expect(feed, `feed for ${person.name}`).toEqual(gm.inHand.view.feed);
    if (!person.isGm) expect(board, 'board').toEqual(gm.inHand.session.rules.board(gm.inHand.sheet));
  }
}

async function squadAgrees({ players, rules }) {
  if (!rules.shared) return;
  const members = seatedOf(players).flatMap(({ inHand }) => (inHand.view.squad.share ? inHand : []));
  for (const { sheet } of members) expect(sheet.squad, 'squad').toEqual(members[0].sheet.squad);
  const { assets = [], xp } = members[0]?.sheet.squad ?? {};
  const names = assets.map(({ name }) => name).toSorted();
  expect(names, 'added twice').toEqual([...new Set(names)]);
  // The journal of a copy, or of someone who has gone, does not tell all that was done to the squad.
  if (players.some(({ wasRestored, hasCopies, isRetired }) => wasRestored || hasCopies || isRetired)) return;
  const logs = await Promise.all(members.map(async ({ tab, id }) => (await tab.characters.whole(id)).log));
  const standing = logs.flat().flatMap(({ title, struck, undoes }) => (struck || undoes ? [] : title));
  expect(names, 'assets').toEqual(
    standing.flatMap((title) => /^Add (Asset \d+)$/.exec(title)?.[1] ?? []).toSorted(),
  );
  expect(xp, 'XP').toBe(standing.filter((title) => title === 'Squad XP').length);
}

/** `Network` itself throws if a phone never stops working, or the table never stops talking. */
async function phonesAreAtRest({ network, people }) {
  const records = () => people.flatMap(({ pages }) => pages.map(({ state }) => state.timeline.record));
  const before = [records(), network.everSent.length];
  await network.pass(1);
  expect([records(), network.everSent.length], 'rest').toEqual(before);
}

export const CHECKS = [
  onePageHoldsEachSeat,
  nothingHappenedTwice,
  requestsAreAppliedOrReported,
  thingsAreConserved,
  costsComeBack,
  sheetsHaveReachedTheRound,
  ...DAY_CHECKS,
  secretsAreKept,
  ...HANDING_OUT_CHECKS,
  noSeatGoesBack,
  cardsAndFeedAgree,
  squadAgrees,
  phonesAreAtRest,
];
