import type { Outgoing } from '../../table/requests/view';
import type { OpenCharacter } from '../open/open-character';
import type { RequestActions } from './request-actions';

/** Undo cannot take a gift off another phone, so it asks for the gift back. `transition` is the id that held the undo up. */
export function askBack(
  { store }: OpenCharacter,
  requests: RequestActions,
  outbox: readonly Outgoing[],
  transition: string,
): void {
  const sent = outbox.findLast(({ id, step }) => transition === id || transition === step);
  if (!sent) return;
  if (sent.canWithdraw) requests.withdraw(sent.id);
  const { name } = sent.to;
  const text = sent.isWaiting
    ? `It comes back once ${name}’s phone answers.`
    : `${name} has accepted it, so ask them to give it back.`;
  if (sent.outcome !== 'declined') store.setState({ notice: { text, quiet: true } });
}
