import { use, useEffectEvent, useLayoutEffect, useState, type ReactNode } from 'react';
import { noDice } from '../../../rules/core/dice/dice';
import type { Command, Outcome } from '../../../rules/core/engine/game';
import { commandsOf, isUnfinished, type Choice } from '../../../rules/core/engine/offers';
import { previewChanges } from '../../../rules/core/engine/preview';
import type { Aimed } from '../../../rules/core/table/to-gm';
import { asPlayed, eventsAsNamed, latestMove, playOn, refusal } from '../../../store/open/history';
import type { TrayProps } from '../../../ui/layout/Tray';
import { SheetTray } from '../frame/trays';
import { useTrays } from '../frame/use-trays';
import { useMemory, type Attempt, type HalfEntered } from '../memory';
import { useSheetState } from '../open-character';
import { DiceEntry } from './real-dice/DiceEntry';
import { Events, Modifiers } from './Events';
import { Keypad } from './real-dice/Keypad';
import { MainOffer, Offers } from './Offers';
import { RollTitleContext } from './roll-title';
import { AfterRoll, BeforeRoll, EntryButtons, RollButtons } from './RollFooter';
import styles from './RollTray.module.css';
import { useHasMoves } from './use-has-moves';
import { useRoller } from './use-roller';
import { Hint } from '../../../ui/layout/Layout';
import { useAtTable } from '../table/later';
import { AnsweringContext } from './answering';
import { SecretToggle } from './SecretToggle';
import { Target, targetText } from './Target';

export interface RollTrayProps<C extends Command> {
  title: string;
  subtitle?: string;
  /** The GM's foe that it is aimed at, which the subtitle names. */
  foe?: Aimed['foe'];
  /** Null for a tray that only shows the latest result. */
  command: C | null;
  /** The main button's name, for a command that is more than a roll. */
  action?: string;
  /** What has yet to be chosen before it can be rolled. */
  lack?: string;
  /** Lists what the command will change. */
  preview?: boolean;
  /** Its size while choosing, for a preview that grows and shrinks under the controls. Without one it fits its content. */
  size?: TrayProps['size'];
  /** The id of the step that the command amends. */
  amends?: string;
  /** The tray settles what the sheet is waiting for, and so shows no prompt for it. */
  settles?: boolean;
  /** Opens with the keypad ready. */
  realDice?: boolean;
  /** Rolls as it opens, unless the player rolls their own dice. */
  atOnce?: boolean;
  /** Goes on with dice that were left half entered. */
  resumes?: HalfEntered;
  /** Shown above the result, once there is one. */
  outcome?: ReactNode;
  /** The controls that shape the command. */
  children?: ReactNode;
}

/**
 * Takes any command from its options, through app dice or real ones, to its result. What it shows beforehand
 * comes from playing the command with no dice, so it cannot disagree with the roll.
 */
export function RollTray<C extends Command = never>(props: RollTrayProps<NoInfer<C>>): ReactNode {
  const { result } = useSheetState();
  const own = props.command ?? props.resumes?.attempt.command;
  return useHasMoves(own ? [own] : commandsOf(result?.offers ?? [])) && <PlayableTray {...props} />;
}

function PlayableTray({
  title,
  subtitle,
  foe,
  command: given,
  action = 'Roll',
  lack,
  preview,
  size,
  amends,
  settles,
  realDice,
  atOnce,
  resumes,
  outcome: aboveResult,
  children,
}: RollTrayProps<Command>): ReactNode {
  const { game, sheet, result: reopened, timeline } = useSheetState();
  const { close } = useTrays();
  const [myDice, setMyDice] = useMemory('myDice');
  const [putAway, setPutAway] = useState(false);
  const [anyway, setAnyway] = useState(false);
  const atTable = useAtTable();
  const [secret, setSecret] = useState(given?.secret);
  const transition = use(AnsweringContext);
  const command = given && {
    ...given,
    ...(secret !== undefined && { secret }),
    ...(transition && { transition }),
  };
  const [firstRevision, setFirstRevision] = useState<number | null>(null);
  const roller = useRoller(title, (revision) => setFirstRevision((first) => first ?? revision));
  const { entry } = roller;

  const latest = latestMove(timeline);
  const made = firstRevision !== null && latest && latest.revision >= firstRevision ? latest : null;
  const result = command || resumes ? made : reopened;
  const events = result && eventsAsNamed(game, timeline, result);
  const tryOut = (tried: Command): Outcome<unknown> =>
    lack ? refusal(lack) : playOn(game, timeline, tried, noDice, amends);
  const asked = command && !result ? tryOut(command) : null;
  const objection = asked?.kind === 'refused' ? asked : null;
  const sent = command && objection && anyway ? { ...command, anyway } : command;
  const outcome = sent && sent !== command ? tryOut(sent) : asked;
  const request = outcome?.kind === 'needs-dice' ? outcome.request : undefined;
  const forecast = request?.forecast;
  const choosing = outcome !== null && !entry;
  const changes =
    choosing && preview && sent && outcome.kind !== 'refused'
      ? previewChanges(game, sheet, asPlayed(timeline, sent))
      : null;

  // An amendment that rolls nothing leaves the result's later offers with the player's own dice.
  const staysReal = Boolean(amends) && outcome?.kind === 'played' && reopened?.realDice === true;
  function roll(real: boolean): void {
    if (real) return setMyDice(true);
    // Roll goes back to the app's dice, and the result says so. Roll for me is for this roll alone.
    if (request && myDice && action === 'Roll') {
      setMyDice(false);
      setPutAway(true);
    }
    if (sent) roller.start({ command: sent, amends, realDice: staysReal });
  }
  /** With real dice on, an offer asks for its dice even if its result was made without any. */
  function takeOffer(attempt: Attempt): void {
    const rolls = playOn(game, timeline, attempt.command, noDice, attempt.amends).kind === 'needs-dice';
    roller.start(myDice && rolls ? { ...attempt, realDice: true } : attempt);
  }
  const onOpened = useEffectEvent(() => {
    if (resumes) roller.resume(resumes);
    else if (realDice) setMyDice(true);
    else if (atOnce && !myDice && request && sent) roller.start({ command: sent, amends, realDice: false });
  });
  useLayoutEffect(() => void onOpened(), []);

  function onFaces(faces: number[], nothing?: boolean): void {
    if (entry) roller.enter(faces, nothing);
    else if (sent && request)
      roller.startWith({ command: sent, amends, realDice: true }, request, faces, nothing);
  }
  const wanted = entry?.request ?? (myDice && choosing ? request : undefined);
  const keypad = wanted && <Keypad request={wanted} entered={entry?.faces.length ?? 0} onFaces={onFaces} />;

  function onBack(): void {
    // With its last face gone, a roll that was resumed has nothing left to show.
    if (resumes && !result && entry?.faces.length === 0 && entry.groups.length === 0) close();
    else roller.back();
  }

  const sizeAfter = aboveResult && !entry ? 'full' : 'snug';
  const footer = (
    <>
      {choosing && <BeforeRoll {...{ outcome, objection, anyway, settles }} onAnyway={setAnyway} />}
      {keypad}
      {choosing && <RollButtons outcome={outcome} action={action} myDice={Boolean(keypad)} onRoll={roll} />}
      {entry && (
        <EntryButtons
          begun={entry.faces.length + entry.groups.length > 0}
          onBack={onBack}
          onRest={roller.rollTheRest}
        />
      )}
      {result && !entry && <MainOffer step={result} onAmend={takeOffer} />}
      {result && !entry && <AfterRoll unfinished={isUnfinished(result)} />}
    </>
  );

  return (
    <SheetTray
      title={(settles && result?.title) || title}
      subtitle={[subtitle, foe && targetText(foe, choosing), secret && 'kept to yourself']
        .filter(Boolean)
        .join(' · ')}
      tool={choosing && atTable && request && !amends && <SecretToggle on={secret} onChange={setSecret} />}
      footer={footer}
      size={choosing ? size : sizeAfter}
      roomy={choosing && Boolean(keypad)}
    >
      {/* Above the controls, so that a tray which grows by a modifier moves none of them. */}
      {choosing && forecast && <Modifiers modifiers={forecast.modifiers} />}
      {choosing && <RollTitleContext value={title}>{children}</RollTitleContext>}
      {changes && <Events heading="This will change" events={changes} />}
      {changes?.length === 0 && !request && <Hint>Nothing on your sheet will change.</Hint>}
      {entry && <DiceEntry entry={entry} />}
      {result && !entry && aboveResult}
      <div role="status" aria-label="Result" className={styles.result}>
        {events && !entry && <Events key={result?.id} events={events} large />}
      </div>
      {result && !entry && <Offers key={result.id} step={result} onAmend={takeOffer} />}
      {result && !entry && putAway && <Hint>The app rolls from now on, until you tap Use my dice.</Hint>}
    </SheetTray>
  );
}

/** Takes one of a result's offers, by way of a tray. */
export function OfferTray({ offer, stepId }: { offer: Choice; stepId: string }): ReactNode {
  return <RollTray<Command> title={offer.label} command={offer.command} amends={stepId} />;
}

/** For a command that was sent with no tray of its own, and needs dice. */
export function DiceTray({ title, command }: { title: string; command: Command }): ReactNode {
  return <RollTray<Command> title={title} command={command} />;
}

/** The latest result again, with its offers. */
export function ResultTray(): ReactNode {
  const { result } = useSheetState();
  return <RollTray title={result?.title ?? 'Result'} command={null} />;
}

/** One that was aimed at a foe waits, since that foe may have fallen. */
export function AgainTray({ title, command }: { title: string; command: Command & Aimed }): ReactNode {
  const [foe, setFoe] = useState(command.foe);
  return (
    <RollTray<Command & Aimed>
      title={title}
      subtitle="again"
      foe={foe}
      command={command.foe ? { ...command, foe } : command}
      atOnce={!command.foe}
    >
      {command.foe && <Target value={foe} onChange={setFoe} />}
    </RollTray>
  );
}
