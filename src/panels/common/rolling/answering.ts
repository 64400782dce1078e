import { createContext } from 'react';
import type { RequestTransition } from '../../../rules/core/engine/game';

/** Around a tray that a request has opened. Its roll is the answer, so the two are stored, and undone, together. */
export const AnsweringContext = createContext<RequestTransition | undefined>(undefined);
