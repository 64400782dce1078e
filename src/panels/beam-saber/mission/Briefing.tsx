import type { ReactNode } from 'react';
import type { Command } from '../../../rules/beam-saber/game';
import { ROE_TOPICS } from '../../../rules/beam-saber/tables/missions';
import { Checks } from '../../../ui/controls/Checks';
import { bindTo } from '../../../ui/controls/form';
import { orNone, optionsOf } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Fold } from '../../../ui/layout/Fold';
import { Hint, Pairs } from '../../../ui/layout/Layout';
import { SheetCounter, useSheet } from '../bound';
import { CommandField } from '../bound-trays';
import { byId } from '../options';

/** Who the mission is for and against, which the steps after it reckon with. */
export function Parties(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { mission, factions, squads } = sheet.squad;
  const bind = bindTo(mission, (edit) => dispatch({ type: 'setMission', edit }));
  return (
    <>
      <Pairs>
        <Select label="Employer" options={orNone('Independent', byId(factions))} {...bind('employer')} />
        <Select label="Target faction" options={orNone('None', byId(factions))} {...bind('target')} />
      </Pairs>
      {squads.length > 0 && (
        <Select label="Target squad" options={orNone('None', byId(squads))} {...bind('targetSquad')} />
      )}
      <SheetCounter counter="Target’s tier" />
    </>
  );
}

export function Briefing(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { objective, roe, roeNote } = sheet.squad.mission;
  return (
    <>
      <CommandField
        label="Objective"
        lines={1}
        value={objective}
        command={(text): Command => ({ type: 'setMission', edit: { objective: text } })}
      />
      <Parties />
      {(roe.length > 0 || roeNote) && (
        <Hint>Rules of engagement: {[...roe, roeNote].filter(Boolean).join(' · ')}</Hint>
      )}
      <Fold label="Rules of engagement…">
        <Checks
          options={optionsOf(ROE_TOPICS)}
          value={roe}
          onChange={(chosen) => dispatch({ type: 'setMission', edit: { roe: chosen } })}
        />
        <CommandField
          label="Other rules of engagement"
          lines={1}
          value={roeNote}
          command={(text): Command => ({ type: 'setMission', edit: { roeNote: text } })}
        />
      </Fold>
    </>
  );
}
