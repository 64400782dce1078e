import { today } from '../../../store/today';
import { whileBusy } from '../../../ui/browser/busy';
import { copyText } from '../../../ui/browser/clipboard';
import { isIosApp } from '../../../ui/browser/platform';
import type { Message } from '../../../ui/display/Message';

/** Some browsers fetch the address only after asking the player where to save. */
const KEEP_URL_MS = 60_000;

function fileName(name: string, extension: string): string {
  const slug = name
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 40)
    .replaceAll(/^-|-$/g, '');
  return `${['dogtag', slug, today()].filter(Boolean).join('-')}.${extension}`;
}

const isPicture = (kind: Parcel['kind']): boolean => kind?.type.startsWith('image/') ?? false;

/** All but a picture goes as text, because Android's Chrome says that it can share a .json file, and then cannot. */
function forSharing(file: Blob, name: string, kind?: Parcel['kind']): File[] {
  const { extension, type } = kind && isPicture(kind) ? kind : { extension: 'txt', type: 'text/plain' };
  return [new File([file], fileName(name, extension), { type })];
}

function canShareFiles(): boolean {
  return navigator.canShare?.({ files: forSharing(new Blob(), '') }) ?? false;
}

/** Whether the share sheet is a second way out. In an installed iOS app it is the only one. */
export const offersSharing = (): boolean => canShareFiles() && !isIosApp();

export type Delivery = 'download' | 'share';

export interface Parcel {
  file: Blob;
  /** JSON, unless this says otherwise. */
  kind?: { extension: string; type: string };
  /** Goes into the file's name. */
  name: string;
  /** What it is, as a sentence starts: "A backup of 3 characters". */
  what: string;
  /** Follows the word on how it went, and makes that a warning. */
  caveat?: string;
  /** Called once the browser or another app has taken the file. Whether they keep it, no page can know. */
  onTaken?: () => void;
}

function download({ file, name, kind = { extension: 'json', type: 'application/json' } }: Parcel): string {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([file], kind));
  link.download = fileName(name, kind.extension);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
  return link.download;
}

/** The one way out of an installed iOS app on plain http, which can neither download nor share. A clipboard keeps nothing, so the player has to say that the text is safe. */
async function offerAsText(
  { file, what }: Parcel,
  report: (message: Message) => void,
  taken: (text: string) => void,
): Promise<void> {
  const text = await file.text();
  const ask = (words: string, label: string, run: () => unknown): void =>
    report({ text: words, tone: 'warn', action: { label, run } });
  async function copy(): Promise<void> {
    if (!(await copyText(text)))
      return ask('It could not be copied, so nothing was saved.', 'Try again', copy);
    ask('Copied. Now paste it into a new note in Notes, and come back.', 'I have pasted it', () =>
      taken(`${what} is where you pasted it. To bring it back, copy all of it and use Scan or paste.`),
    );
  }
  ask(`${what} is ready. At this address the app cannot save a file, so it goes as text.`, 'Copy it', copy);
}

/** Hands a file to the player, and reports only what is known of how that went. */
export async function deliver(
  parcel: Parcel,
  by: Delivery,
  report: (message: Message) => void,
  tappedAgain: boolean = false,
): Promise<void> {
  const { file, name, kind, what, caveat, onTaken } = parcel;
  function taken(text: string): void {
    onTaken?.();
    report({ text: caveat ? `${text} ${caveat}` : text, tone: caveat ? 'warn' : 'good' });
  }
  const again = (label: string): Message['action'] => ({
    label,
    run: () => deliver(parcel, by, report, true),
  });

  if (isIosApp() && !navigator.share)
    return isPicture(kind)
      ? report({ text: 'At this address the app cannot save a picture. Take a screenshot.', tone: 'warn' })
      : offerAsText(parcel, report, taken);
  if (by === 'share' || isIosApp()) {
    try {
      await whileBusy(navigator.share({ files: forSharing(file, name, kind) }));
      return taken(`Sent. ${what} was handed to the app that you chose: check that it arrived.`);
    } catch (error) {
      const cause = error instanceof DOMException ? error.name : '';
      if (cause === 'AbortError')
        return report({ text: 'The file was not sent anywhere.', tone: 'warn', action: again('Try again') });
      // The share sheet opens only just after a tap, and making the file may have taken longer than that.
      if (cause === 'NotAllowedError' && !tappedAgain)
        return report({
          text: `${what} is ready, and not yet saved.`,
          tone: 'warn',
          action: again('Save or send it'),
        });
      // A download does nothing there, or traps the app in a preview.
      if (isIosApp())
        return report({
          text: 'The share sheet did not open, so no file was saved.',
          tone: 'warn',
          action: again('Try again'),
        });
    }
  }
  taken(`${what} is ready: look for ${download(parcel)} in your downloads.`);
}
