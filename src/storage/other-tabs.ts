// Tabs tell each other which character to read again. They never send data, so a lost message loses nothing.

const channel = new BroadcastChannel('dogtag');

interface News {
  id: string;
  /** The player erased it on purpose, so its absence is no fault. */
  erased: boolean;
}

export function tellOtherTabs(id: string, erased: boolean = false): void {
  channel.postMessage({ id, erased } satisfies News);
}

/** Returns the function that stops listening. */
export function onOtherTabs(listener: (news: News) => void): () => void {
  const onMessage = ({ data }: MessageEvent<News>): void => listener(data);
  channel.addEventListener('message', onMessage);
  return () => channel.removeEventListener('message', onMessage);
}
