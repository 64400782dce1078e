import { createContext } from 'react';

/** The title of the roll whose controls are being drawn, which is what their choices are remembered under. */
export const RollTitleContext = createContext('');
