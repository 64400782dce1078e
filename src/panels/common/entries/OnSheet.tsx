import { use, type ReactNode } from 'react';
import { OpenCharacterContext } from '../open-character';

/** The part of an entry's form that acts on a character. The book and an import's preview show the same form with none open. */
export function OnSheet({ children, otherwise }: { children: ReactNode; otherwise?: ReactNode }): ReactNode {
  return use(OpenCharacterContext) ? children : otherwise;
}
