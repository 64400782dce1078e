import type { RequestTerms } from '../../core/engine/game';
import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { sendRequest, type Member } from '../../core/gm/gm-rules';
import { MOST_CHAPTERS, type Running, type Sheet } from '../../core/gm/sheet';
import { DESCRIPTION_LENGTH } from '../../core/sheet/fields';
import { listed } from '../../core/sheet/numbers';
import { gmRulesOf } from '../games';
import { closeFight } from './fight';
import { clearStage, requireFits, stage, type Carrying, type StagedScene } from './scenes';
import { sendBriefing } from './send';

interface Start extends Carrying {
  name: string;
  to?: Member[];
  /** These three come from a prepared mission. */
  key?: string;
  briefing?: string;
  scene?: StagedScene;
}

const runningOf = ({ mission }: Sheet): Running => mission ?? refuse('No mission is on.');

export const sceneTitle = ({ number, name }: Pick<StagedScene, 'number' | 'name'>): string =>
  name.trim() ? `Scene ${number}: ${name.trim()}` : `Scene ${number}`;

/** What someone who sits down now has missed, in a game whose sheets have to be told of it. */
export function catchUpTerms(sheet: Sheet, { status }: Member): (RequestTerms & { label: string })[] {
  const [{ mission, fight }, rules] = [sheet, gmRulesOf(sheet)];
  return [
    // A ready character comes on the mission already.
    mission && mission.name !== status
      ? rules.mission?.begins(`Join ${mission.name}`, mission.name)
      : undefined,
    fight && rules.joinsFight?.(fight),
  ].flatMap((terms) => terms ?? []);
}

export const missionMoves = {
  /** A mission with no scene keeps whatever the GM has put on the screen for it. */
  startMission(turn, { name: given, to = [], key, briefing = '', scene, keepsFoes, keepsClocks }: Start) {
    const { sheet } = turn;
    if (sheet.mission) refuse(`End ${sheet.mission.name} first.`);
    requireFits('The briefing', briefing, DESCRIPTION_LENGTH);
    const number = (sheet.missions += 1);
    const name = given.trim() || `Mission ${number}`;
    sheet.mission = { name, rendezvousUsed: false, ...(key && { key }) };
    sheet.chapters = [...(sheet.chapters ?? []), { number, name }].slice(-MOST_CHAPTERS);
    if (scene) stage(turn, sheet.mission, scene, { keepsFoes, keepsClocks });
    sendBriefing(turn, briefing);
    turn.title = `${name} begins`;
    const terms = gmRulesOf(sheet).mission?.begins(turn.title, given.trim());
    if (terms && to.length > 0) sendRequest(turn, to, terms);
  },
  /** `key` is the mission's, since another tab or device may have started a different one. */
  stageScene(
    turn,
    {
      key,
      scene,
      afresh,
      keepsFoes,
      keepsClocks,
    }: Carrying & { key: string; scene: StagedScene; afresh?: boolean },
  ) {
    const mission = runningOf(turn.sheet);
    if (mission.key !== key) refuse(`That scene is not part of ${mission.name}.`);
    if (mission.scene?.id === scene.id && !afresh) refuse('That scene is already on.');
    stage(turn, mission, scene, { afresh, keepsFoes, keepsClocks });
    turn.title = sceneTitle(scene);
    turn.otherwise = { label: 'Scene', to: 'started afresh' };
  },
  /** For someone who was at the table, and was left out of the mission's start. */
  deploy(turn, { to }: { to: Member[] }) {
    const { name } = runningOf(turn.sheet);
    const rules = gmRulesOf(turn.sheet).mission ?? refuse('This game has no such move.');
    sendRequest(turn, to, rules.begins(`Join ${name}`, name));
  },
  /** The table plays this when someone sits down. */
  welcome(turn, { to }: { to: Member[] }) {
    turn.title = `${listed(to.map(({ name }) => name))} ${to.length > 1 ? 'join' : 'joins'} late`;
    for (const member of to)
      for (const terms of catchUpTerms(turn.sheet, member)) sendRequest(turn, [member], terms);
  },
  endMission(turn, { to = [], keepsFoes, keepsClocks }: Carrying & { to?: Member[] }) {
    const { sheet } = turn;
    const rules = gmRulesOf(sheet).mission;
    // Operatives are on a mission from their creation, so the GM can end one that the screen never started.
    const { name = 'The mission', started = [] } = (rules ? sheet.mission : runningOf(sheet)) ?? {};
    turn.title = `${name} ends`;
    turn.otherwise = { label: 'The screen', to: 'cleared' };
    if (sheet.mission) turn.chapter = sheet.missions;
    if (started.length > 0) turn.figure('Scenes played', started.length);
    closeFight(sheet);
    clearStage(turn, { keepsFoes, keepsClocks }, () => true);
    sheet.mission = null;
    if (rules) sendRequest(turn, to, rules.ends(turn.title));
  },
} satisfies Moves<Sheet>;
