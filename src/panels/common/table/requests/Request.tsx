import type { ReactNode } from 'react';
import { noDice } from '../../../../rules/core/dice/dice';
import type { Command } from '../../../../rules/core/engine/game';
import { previewChanges } from '../../../../rules/core/engine/preview';
import { playOn } from '../../../../store/open/history';
import type { Incoming } from '../../../../table/requests/view';
import { Button } from '../../../../ui/controls/Button';
import { Banner } from '../../../../ui/layout/Layout';
import { SheetTray } from '../../frame/trays';
import { useTrays } from '../../frame/use-trays';
import { useGameParts } from '../../game-parts';
import { Shared } from '../../later';
import { useSheetState } from '../../open-character';
import { AnsweringContext } from '../../rolling/answering';
import { atTable, useTable, type AtTable } from '../session';
import { effectsText } from './effects-text';

const AnswerTray = atTable(function AnswerTray({
  session,
  id,
  tray,
}: AtTable & { id: string; tray: NonNullable<Incoming['tray']> }): ReactNode {
  const { Answer } = useGameParts();
  if (useTable(session, 'declined').includes(id) || !Answer)
    return (
      <SheetTray title="Never mind">
        <Banner role="status">That has been taken back. Nothing was changed.</Banner>
      </SheetTray>
    );
  return (
    <AnsweringContext value={tray.transition}>
      <Answer command={tray.command} />
    </AnsweringContext>
  );
});

interface RequestProps {
  request: Incoming;
  /** How many others are waiting. */
  more: number;
  onDecline: () => void;
  onLater: () => void;
}

/** A request to this player, with what it will change or why it cannot be. */
export function Request({ request, more, onDecline, onLater }: RequestProps): ReactNode {
  const { id, title, terms, tray, staleness: stale } = request;
  const { game, sheet, timeline, dispatch, announce } = useSheetState();
  const { open } = useTrays();
  const command = tray?.command ?? request.accept;
  const outcome = playOn(game, timeline, command, noDice);
  const refusal = outcome.kind === 'refused' ? outcome : null;
  const objection = stale ? { reason: `${stale} Nothing changes.`, overrulable: false } : refusal;
  const sent = refusal ? { ...command, anyway: true } : command;
  const changes = effectsText(terms, tray ? [] : previewChanges(game, sheet, sent));
  const agreeing = outcome.kind === 'needs-dice' ? 'Roll for it' : 'Accept';
  const tone = objection || tray ? 'warn' : 'good';

  function accept(): void {
    if (tray) return open(<AnswerTray id={id} tray={tray} />);
    if (playOn(game, timeline, sent, noDice).kind === 'needs-dice')
      return open(<Shared.RollTray<Command> title={title} command={sent} atOnce={!refusal} />);
    // The GM's requests come in runs, and each has shown what it changes.
    if (dispatch(sent).kind === 'change' && !terms.to) announce();
  }
  const actions = (
    <>
      {more > 0 && (
        <Button look="chip" onClick={onLater}>
          Later
        </Button>
      )}
      <Button look="chip" onClick={onDecline}>
        {stale ? 'Put it away' : 'Decline'}
      </Button>
      {(!objection || objection.overrulable) && (
        <Button look="solid" tone={tone} onClick={accept}>
          {objection ? 'Accept anyway' : agreeing}
        </Button>
      )}
    </>
  );
  return (
    <Banner role="status" tone={tone} actions={actions}>
      <b dir="auto">{title}.</b> <br />
      {objection?.reason ?? (outcome.kind === 'played' && changes)}
      {more > 0 && ` (${more} more to answer)`}
    </Banner>
  );
}
