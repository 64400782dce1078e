import * as v from 'valibot';
import { browserLocal, localMap } from '../storage/local';

/** The player's settings for this device. Losing them loses no character. */
export const preferences = localMap(browserLocal, 'preference', v.string());
