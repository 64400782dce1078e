import { DAY_ACTS } from './party-day';
import { GM_ACTS, PLAYER_ACTS } from './handing-out';

// What someone can do on one page. Nobody uses Do not wait on a gift, which makes a copy by design.

/** Accepts a request, or declines one that the sheet refuses. */
export function accept(page, { id, tray, accept: command }) {
  page.state.dispatch({
    ...(tray ? { ...tray.command, transition: tray.transition } : command),
    anyway: true,
  });
  if (page.asked.some((each) => each.id === id)) page.requests.decline(id);
}

export function callOn({ chance }, page, to) {
  const act = chance.pick(['roll', 'stress']);
  page.state.dispatch({ type: 'act', act, to, anyway: true });
}

const addressOf = ({ id, card }) => ({ id, name: card.name });

function toTeammate({ chance }, page, command) {
  const teammate = chance.pick(page.view.teammates);
  if (teammate) page.requests.playFor({ ...command, anyway: true }, addressOf(teammate));
}

const COMMON = {
  accept: (evening, page) => page.asked[0] && accept(page, evening.chance.pick(page.asked)),
  decline: ({ chance }, page) => page.asked[0] && page.decline(chance.pick(page.asked)),
  withdraw({ chance }, page) {
    const request = chance.pick(page.view.outbox.filter(({ canWithdraw }) => canWithdraw));
    if (request) page.requests.withdraw(request.id);
  },
  // Undoing the first step would leave the squad.
  undo: (_, { state }) => state.latest && !/shared squad|Share the/.test(state.latest.title) && state.undo(),
  redo: (_, { state }) => state.undone && state.redo(),
  undoAndRedo(evening, page) {
    COMMON.undo(evening, page);
    COMMON.redo(evening, page);
  },
  roll: (_, page) => page.state.dispatch({ type: 'freeRoll', sides: 6, count: 2, modifier: 0 }),
  rollPrivately: (_, page) =>
    page.state.dispatch({ type: 'freeRoll', sides: 6, count: 7, modifier: 9, secret: true }),
  writeNote: (_, page) => page.notes.write('SECRET note'),
};

const PLAYER = {
  ...PLAYER_ACTS,
  give(evening, page) {
    const what = evening.chance.pick(page.session.rules.giveable(page.sheet));
    if (!what) return;
    const count = 1 + evening.chance.below(what.quantity);
    toTeammate(evening, page, { type: 'give', list: what.list, id: what.id, count });
  },
  favour(evening, page) {
    const { sheet, session } = page;
    toTeammate(evening, page, evening.setup.favour?.(sheet) ?? session.rules.favours(sheet)[0].command);
  },
  takeBack({ chance }, page) {
    const request = chance.pick(page.view.outbox.filter(({ takeBack }) => takeBack));
    if (request) page.state.dispatch(request.takeBack);
  },
  countRound(_, page) {
    const round = page.session.rules.rounds?.current(page.sheet);
    // Two tabs that each counted the same round would be the player's own two taps.
    if (round && page.phone.tabs.length === 1)
      page.state.dispatch({ type: 'round', round: round + 1, passes: true });
  },
};

const SQUAD = {
  addAsset: (evening, page) =>
    page.state.dispatch({
      type: 'entry',
      list: 'assets',
      id: null,
      edit: { name: `Asset ${evening.nextNumber()}` },
    }),
  addXp: (_, page) => page.adjust('Squad XP', 1),
  keepSquad: (_, page) => page.session.squad.handTo(page.id, page.sheet.name),
};

const GM = {
  ...GM_ACTS,
  takeBack: PLAYER.takeBack,
  nextRound: (_, page) =>
    page.state.dispatch({ type: page.sheet.fight ? 'nextRound' : 'startFight', anyway: true }),
  endFight: (_, page) => page.state.dispatch({ type: 'endFight' }),
  hideFoe: (_, page) => page.state.dispatch({ type: 'addFoes', name: 'SECRET stalker', hidden: true }),
  attack({ chance }, page) {
    const [foe, target] = [chance.pick(page.sheet.foes), chance.pick(page.view.teammates)];
    if (foe && target)
      page.state.dispatch({ type: 'act', act: 'attack', foe: foe.id, to: [addressOf(target)] });
  },
  call: (evening, page) => callOn(evening, page, page.view.teammates.map(addressOf)),
};

export const ACTS = { ...COMMON, ...PLAYER, ...SQUAD, ...GM, ...DAY_ACTS };

/** The names of someone's acts, each as often as it should be picked. */
export function actsFor({ isGm }, hasSquad, hasDay) {
  const often = (name, times) => Array(times).fill(name);
  if (isGm)
    return [
      ...Object.keys({ ...COMMON, ...GM }),
      ...often('nextRound', 8),
      ...often('undo', 5),
      ...(hasDay ? [...often('nextShift', 24), 'setWeather', 'setTime'] : []),
      ...['tellEveryone', 'tellOne', 'giveLoot'].flatMap((name) => often(name, 3)),
    ];
  return [
    ...Object.keys({ ...COMMON, ...PLAYER, ...(hasSquad && SQUAD) }),
    ...often('give', 5),
    ...often('accept', 5),
    ...often('undo', 2),
    'favour',
    'countRound',
    ...(hasDay ? [...often('doTask', 4), 'planSleep', 'countShift'] : []),
  ];
}
