import { hostFolder } from '../src/table/host-folder.ts';

/** The relay of a host, from its address as someone would paste it: with or without `https://`, a folder or a route. */
export function relayOfHost(address: string): string {
  const typed = address.trim();
  const folder = hostFolder(typed.includes('://') ? typed : `https://${typed}`);
  if (!folder)
    throw new Error(
      `DOGTAG_HOST takes a host's address, such as https://dogtag.example.org, not "${address}".`,
    );
  return `${folder.replace('http', 'ws')}relay`;
}
