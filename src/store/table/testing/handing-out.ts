import { onTestFinished } from 'vitest';
import { giftOf } from '../../../rules/core/book/as-gift';
import { versionOf } from '../../../storage/migrate';
import { listenTo } from '../listen';
import { Claimer } from '../ready/claimer';
import { sitDown } from './network';

/** The GM sends a handout to these characters, or with none to everyone. */
export function send(gm, text, to = [], more = {}) {
  return gm.state.dispatch({
    type: 'sendHandout',
    title: '',
    text,
    to: to.map(({ address }) => address),
    ...more,
  });
}

export const handoutsOf = ({ notes }) => notes.datedNotes.filter(({ handout }) => handout);
export const textsOf = (page) => handoutsOf(page).map(({ text }) => text);

export async function giftMakerOf(game) {
  return { game, rules: (await game.table()).rules, kinds: (await game.importer()).kinds };
}

/** The GM gives the piece of loot that `source` names. */
export function giveLoot(gm, thing, source, { address }) {
  return gm.requests.playFor({ type: 'giveLoot', thing, source, to: address }, address);
}

/** A plain thing of this name, in any game. */
export function plainThing(maker, name, count = 1) {
  return maker.kinds.map(({ id }) => giftOf(maker, { shelf: id, fields: { name } }, count)).find(Boolean);
}

/** Stores a mission with these sheets as its ready characters, and gives it. */
export async function storeReady({ tab }, game, sheets) {
  const ready = sheets.map((sheet, id) => ({
    id,
    name: sheet.name,
    detail: '',
    version: versionOf(game),
    sheet,
  }));
  const mission = {
    key: 'm',
    name: 'Salt Harbor',
    game: game.id,
    briefing: '',
    secret: '',
    scenes: [],
    ready,
  };
  await (await tab.characters.missions()).change(mission.key, () => mission);
  return mission;
}

/** Someone with the invite page open, on a phone of their own unless a tab is given. */
export function visit(network, tab = network.newPhone().openTab()) {
  const { jobs, watchers, phone } = tab;
  const { connect } = network.surroundingsFor(tab);
  Object.assign(tab, { jobs, watchers });
  const now = () => phone.time;
  const claimer = new Claimer(tab.characters, network.invite, { connect, local: () => phone.local, now });
  const visitor = {
    tab,
    phone,
    claimer,
    company: {},
    get claim() {
      return claimer.state.getState();
    },
    pick: (name) => claimer.claim(visitor.company.ready.offers.find((offer) => offer.name === name)),
    /** Joins as the character that was won, as the page does. */
    async sit() {
      await claimer.storing;
      const page = await sitDown(tab, visitor.claim.id);
      page.session.join(network.invite, false);
      claimer.finish();
      visitor.hangUp();
      return page;
    },
  };
  visitor.hangUp = listenTo(network.invite, (company) => (visitor.company = company), connect, now);
  onTestFinished(visitor.hangUp);
  return visitor;
}
