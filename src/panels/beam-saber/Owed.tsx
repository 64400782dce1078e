import type { ReactNode } from 'react';
import { UNNAMED } from '../../rules/beam-saber/moves/pilot/harm';
import { owedName, isAtLimit } from '../../rules/beam-saber/moves/pilot/owed';
import { fateOf, WOUND_WORD, type OwedItem } from '../../rules/beam-saber/sheet';
import { SIDES } from '../../rules/beam-saber/tables/actions';
import { plural } from '../../rules/core/sheet/numbers';
import { latestMove } from '../../store/open/history';
import { Prompt, useSheet } from './bound';
import { Later } from './later';

const ACTIONS: Record<OwedItem['what'], string> = {
  scar: 'Choose',
  quirks: 'Choose',
  trouble: 'Roll it',
  entanglement: 'Deal with it',
  overindulgence: 'Choose',
};
const STEPS = ['Reward', 'Trust', 'Entanglement'];

/** The next thing that the sheet is waiting for, which after a mission leads through each step in turn. */
export function Owed(): ReactNode {
  const { sheet, timeline } = useSheet();
  const latest = latestMove(timeline);
  const { unassigned, mission } = sheet.squad;
  const [item] = sheet.owed;
  if (sheet.creating) return null;
  if (item && !(item.what === 'entanglement' && unassigned > 0)) {
    return (
      <Prompt
        key={item.what}
        text={owedName(item)}
        action={ACTIONS[item.what]}
        tray={<Later.OwedTray />}
        waive={{ type: 'waive' }}
      />
    );
  }
  if (fateOf(sheet, 'pilot')) return null;
  const side = SIDES.find((each) => isAtLimit(sheet, each));
  if (side)
    return (
      <Prompt
        text={side === 'pilot' ? 'Your stress is full.' : 'No quirk is left.'}
        action="Decide"
        tray={<Later.LimitTray side={side} />}
      />
    );
  // Harm that came of a roll has no name yet. It is asked for once, and the next move lets it go.
  for (const each of SIDES) {
    const { id, name } = sheet[each].wounds.at(-1) ?? {};
    const isNew = latest?.events.some(
      (event) => event.type === 'change' && event.id === `${each} wound ${id}` && event.from === null,
    );
    if (id !== undefined && isNew && name === UNNAMED[each])
      return (
        <Prompt
          tone="accent"
          text={`What is the ${WOUND_WORD[each]}?`}
          action="Name it"
          tray={<Later.NameWoundTray side={each} id={id} />}
        />
      );
  }
  if (unassigned > 0)
    return (
      <Prompt
        tone="accent"
        text={plural(unassigned, 'supply point')}
        action="Assign"
        tray={<Later.AssignTray />}
      />
    );
  // Downtime lasts, so it is pointed out only as it opens.
  if (
    latest?.events.some((event) => event.type === 'change' && event.id === 'stage' && event.to === 'Downtime')
  )
    return <Prompt tone="accent" text="Step 4 of 4" action="Downtime" tray={<Later.StageTray />} />;
  if (!STEPS.includes(mission.stage)) return null;
  return (
    <Prompt
      key={mission.stage}
      tone="accent"
      text={`Step ${STEPS.indexOf(mission.stage) + 1} of 4`}
      action={mission.stage}
      tray={<Later.StageTray />}
      waive={{ type: 'nextStage' }}
    />
  );
}
