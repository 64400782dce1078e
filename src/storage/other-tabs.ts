// Tabs tell each other which character to read again. They never send data, so a lost message loses nothing.

const channel = new BroadcastChannel('dogtag');

export function tellOtherTabs(characterId: string): void {
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a BroadcastChannel has no target origin
  channel.postMessage(characterId);
}

/** Returns the function that stops listening. */
export function onOtherTabs(listener: (characterId: string) => void): () => void {
  const onMessage = ({ data }: MessageEvent): void => listener(String(data));
  channel.addEventListener('message', onMessage);
  return () => channel.removeEventListener('message', onMessage);
}
