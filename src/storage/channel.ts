// Tabs tell each other which character to read again. They never send data, so a lost message loses nothing.

export interface News {
  id: string;
  /** The player erased it on purpose, so its absence is no problem. */
  erased: boolean;
}

export interface Channel {
  send(news: News): void;
  listen(listener: (news: News) => void): void;
}

export function openChannel(): Channel {
  const channel = new BroadcastChannel('dogtag');
  return {
    send: (news) => channel.postMessage(news),
    listen: (listener) =>
      channel.addEventListener('message', ({ data }: MessageEvent<News>) => listener(data)),
  };
}
