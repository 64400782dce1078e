import { BUILT_IN_RELAY } from '../../panels/common/table/invite/relays';
import { hostFolder } from '../../table/host-folder';

/** A laptop has no certificate, so its address is plain http even where the player leaves that out. */
const LAPTOP = /^(?:localhost|[\d.]+|\[[\da-f:]+\]|[\w-]+\.local)(?:[:/]|$)/i;

/** The host's folder, ending in a slash, from any link to it: the app's, an invite or a table's address. Null if there is none in the text. */
export function hostIn(pasted: string): string | null {
  const text = /\b(?:http|ws)s?:\/\/[^\s<>"]+/i.exec(pasted)?.[0] ?? pasted.trim();
  const address = text.includes('://') ? text : `${LAPTOP.test(text) ? 'http' : 'https'}://${text}`;
  return /\s/.test(address) ? null : hostFolder(address.replace(/[.,;)]+$/, ''));
}

export const pageFolder = (): string => new URL('.', location.href).href;

/** The host that the build was given, or else the one that serves this page. */
export const defaultHost = (): string => hostIn(BUILT_IN_RELAY) ?? pageFolder();

/** A host's address as a player would say it. */
export const hostName = (host: string): string => host.replace(/^https?:\/\/|\/$/g, '');
