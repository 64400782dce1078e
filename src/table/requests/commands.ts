import type { RequestTransition } from '../../rules/core/engine/game';
import { readTerms, type TableCommand, type TableRules } from '../../rules/core/table/rules';
import { isGift, type Request } from './request';
import { receiverText, subjectText } from './wording';

export const accepting = ({ id }: Request): RequestTransition => ({ id, undone: 'open', done: 'accepted' });

/** The command by which its receiver accepts a request. */
export function acceptCommand(request: Request, rules: TableRules): TableCommand {
  const { id, terms, from, fromName, step } = request;
  return {
    type: 'receive',
    terms,
    from: fromName,
    title: receiverText(request, rules),
    ...(readTerms(rules, terms)?.rule.secret && { secret: true }),
    source: { seat: from, step: step ?? id },
    transition: accepting(request),
  };
}

/** The command by which its sender gets back the gift, or the cost, of a declined request. */
export function takeBackCommand(request: Request, rules: TableRules): TableCommand {
  const { id, terms, fromName } = request;
  const subject = subjectText(request, rules);
  const common = { terms, anyway: true, transition: { id, undone: 'declined', done: 'returned' } } as const;
  return isGift(request)
    ? { ...common, type: 'receive', from: fromName, title: `${subject} comes back`, isBack: true }
    : { ...common, type: 'refund', title: `What ${subject} cost comes back` };
}
