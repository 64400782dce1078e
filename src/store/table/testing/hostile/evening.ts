import { gm as screen } from '../../../../rules/gm/game';
import { tableIdOf } from '../../../../storage/table-state';
import { newInvite } from '../../../../table/protocol/invite';
import { Network } from '../network';
import { accept, ACTS, actsFor } from './acts';
import { chanceOf } from './chance';
import { SETUPS, stockedSheet } from './games';
import { prepareMission } from './handing-out';
import { MISHAPS } from './mishaps';
import { keepAccounts } from './party-day';
import { Watcher } from './watcher';
import { weather } from './weather';

const DAY_MS = 24 * 60 * 60 * 1000;
const TURNS = 48;
const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];

export const holdersOf = ({ pages }) => pages.filter(({ view }) => view.holder === 'this page');

/** A GM and three or four players, over a bad network. The seed picks the game, and all that happens. */
export class Evening {
  people = [];
  /** Every thing that anyone brought. */
  brought = [];
  /** What happened, for whoever has to explain a seed that fails. */
  story = [];
  made = 0;

  constructor(seed) {
    this.chance = chanceOf(seed);
    this.setup = SETUPS[seed % SETUPS.length];
    this.network = new Network();
    this.network.invite.game = this.setup.game.id;
    this.elsewhere = newInvite({ ...this.network.invite, name: 'Saturday' });
    // Each evening leaves some mishaps out, so that the rest come often enough to meet each other.
    const some = [
      'secondTab',
      'secondDevice',
      'restore',
      'restore',
      'changeTable',
      'changeTable',
      'flurry',
      'visitors',
      'visitors',
    ];
    this.mishaps = [
      ...['reload', 'sleep', 'restartRelay', 'changePage', 'changePage', 'latecomer', 'replacement'].filter(
        () => !this.chance.oneIn(3),
      ),
      ...some.flatMap((name) => (this.chance.oneIn(2) ? [name, name] : [])),
      'changePage',
    ];
  }

  get players() {
    return this.people.filter(({ isGm }) => !isGm);
  }

  async play() {
    await this.begin();
    for (let turn = 0; turn < TURNS; turn++) await this.takeTurn();
    await this.end();
  }

  nextNumber() {
    return ++this.made;
  }

  addPage(person, page) {
    person.pages.push(page);
    person.inHand = page;
    this.watcher.follow(page);
  }

  async seat(game, sheet, isGm) {
    const page = await this.network.seat(game, sheet, { joins: false });
    const person = { name: sheet.name, id: page.id, isGm, pages: [] };
    page.phone.time += (this.chance.below(3) - 1) * DAY_MS;
    this.people.push(person);
    this.addPage(person, page);
    page.session.join(this.network.invite, isGm);
    await this.network.rest([page.phone]);
    return person;
  }

  async seatPlayer() {
    const sheet = stockedSheet(this.setup, NAMES[this.players.length]);
    this.brought.push(...this.rules.giveable(sheet));
    await this.seat(this.setup.game, sheet, false);
  }

  async begin() {
    const { game } = this.setup;
    this.rules = (await game.table()).rules;
    this.watcher = new Watcher(this.rules);
    this.hasDay = 'shift' in this.rules.moves;
    if (this.hasDay) keepAccounts(this.rules);
    this.gm = await this.seat(screen, { ...screen.blank(), name: 'GM', game: game.id }, true);
    for (let count = 0; count < 3; count++) await this.seatPlayer();
    await prepareMission(this);
    this.players[0].inHand.session.squad?.start();
    await this.network.calm();
    await this.joinSquad();
    for (const person of this.people)
      if (this.mishaps.includes('restore') && this.chance.oneIn(2))
        await MISHAPS.restore(this, person, person.inHand);
  }

  async joinSquad() {
    if (!this.rules.shared) return;
    for (const { inHand } of this.players)
      if (inHand.view.squad.offered) inHand.session.squad.join(inHand.view.squad.offered.squad);
    await this.network.calm();
  }

  async takeTurn() {
    const { chance, network } = this;
    // The GM has the most to do, and so is listed twice.
    const person = chance.pick([this.gm, ...this.people.filter(({ isRetired }) => !isRetired)]);
    const { inHand } = person;
    const tell = (page, name) =>
      this.story.push(
        `${person.name} on phone ${network.phones.indexOf(page.phone)}: ${name} (${page.state.latest?.title})`,
      );
    if (chance.oneIn(4)) {
      const name = chance.pick(this.mishaps);
      await MISHAPS[name](this, person, inHand);
      tell(person.inHand, name);
    } else {
      // Two tabs may act at the same moment, before either has heard from the other.
      const pages = chance.oneIn(3) ? person.pages.filter(({ phone }) => phone === inHand.phone) : [inHand];
      for (const page of pages) {
        const name = chance.pick(actsFor(person, Boolean(page.view.squad?.share), this.hasDay));
        ACTS[name](this, page);
        tell(page, name);
      }
    }
    for (const phone of network.phones) phone.time += 500;
    if (chance.oneIn(4)) for (const { tick } of person.inHand.tab.watchers) tick();
    await network.rest([person.inHand.phone]);
    weather(network, chance);
    await network.rest(network.phones.filter(({ tabs }) => tabs.some(({ jobs }) => jobs.length > 0)));
    this.inspect();
  }

  inspect() {
    for (const { inHand, pages } of this.people)
      for (const page of pages)
        if (page === inHand || page.phone !== inHand.phone) this.watcher.inspect(page);
  }

  async bring({ session }, invite) {
    if (session.view.getState().place?.invite?.secret === invite?.secret) return;
    if (invite) session.join(invite, false);
    else session.leave();
    await this.network.calm();
  }

  /** A gift to someone who left before hearing of it can only be ended by Do not wait. Here its receiver looks in instead. */
  async fetchReceivers() {
    for (const { inHand: page } of this.people)
      for (const { id, to } of page.view.outbox.filter(({ canAbandon }) => canAbandon)) {
        const { table } = page.stored.find((request) => request.id === id);
        const { inHand } = this.people.find((person) => person.id === to.id);
        const invite = inHand.view.place?.invite;
        await this.bring(inHand, table === tableIdOf(this.elsewhere) ? this.elsewhere : this.network.invite);
        await this.bring(inHand, invite);
      }
  }

  /** The network mends, everyone comes back to the table, and every prompt is answered. */
  async end() {
    const { chance, network } = this;
    for (const { claimer } of this.visitors) await claimer.storing;
    await network.pass(25);
    for (const person of this.people) {
      for (const page of person.isRetired ? [] : person.pages) await this.bring(page, network.invite);
      // The seat may be with a phone that is lost, or a tab that has closed.
      if (holdersOf(person).length === 0) person.inHand.session.playHere();
    }
    await network.calm();
    for (let round = 0; round < 10; round++) {
      for (const person of this.people) person.inHand = holdersOf(person)[0] ?? person.inHand;
      await this.fetchReceivers();
      const prompts = this.people.flatMap(({ inHand: page }) => [
        ...page.asked.map(
          (request) => () => (chance.oneIn(3) ? page.decline(request) : accept(page, request)),
        ),
        ...page.view.outbox.flatMap(({ takeBack }) => (takeBack ? () => page.state.dispatch(takeBack) : [])),
      ]);
      if (prompts.length === 0 && round > 0) break;
      for (const answer of prompts) answer();
      if (round === 0 && this.hasDay) ACTS.nextShift(this, this.gm.inHand);
      if (round === 0) ACTS.nextRound(this, this.gm.inHand);
      // An answer can be heard and forgotten before the network is calm, so the watcher looks first.
      await network.rest();
      this.inspect();
      await network.calm();
      this.inspect();
    }
    await network.pass(25);
    for (const { claimer } of this.visitors) await claimer.storing;
    this.inspect();
  }
}
