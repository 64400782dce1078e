/**
 * The folder that a host serves from, as an http address that ends in a slash. `address` may be that of its app, its
 * relay or its store. Null if it is no web address. The build uses this too, so it imports nothing.
 */
export function hostFolder(address: string): string | null {
  try {
    const { protocol, host, pathname } = new URL(address);
    if (!/^(?:http|ws)s?:$/.test(protocol)) return null;
    const folder = pathname.replace(/\/(?:relay|store|index\.html)?\/*$/, '');
    return `${protocol.replace('ws', 'http')}//${host}${folder}/`;
  } catch {
    return null;
  }
}
