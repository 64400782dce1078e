interface Screenshot {
  src: string;
  label: string;
  width: number;
  height: number;
  scale: number;
  /** The buttons that lead to it from an open sheet. */
  taps: (string | RegExp)[];
}

const PHONE = { width: 390, height: 844, scale: 2 };

/** What an install prompt shows. */
export const SCREENSHOTS: Screenshot[] = [
  { ...PHONE, src: 'screenshots/sheet.png', label: 'A PSIOPS sheet', taps: [] },
  {
    ...PHONE,
    src: 'screenshots/odds.png',
    label: 'A roll, with its modifiers and odds',
    taps: [/^Roll Tactics/],
  },
  { ...PHONE, src: 'screenshots/result.png', label: 'A result', taps: [/^Roll Tactics/, 'Roll'] },
  {
    width: 1280,
    height: 800,
    scale: 1,
    src: 'screenshots/wide.png',
    label: 'The sheet on a wide screen',
    taps: [],
  },
];
