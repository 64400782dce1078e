interface Screenshot {
  src: string;
  label: string;
  width: number;
  height: number;
  scale: number;
  /** The game's title, if it is not PSIOPS. */
  game?: string;
  /** The buttons that lead to it from an open sheet. */
  taps: (string | RegExp)[];
}

const PHONE = { width: 390, height: 760, scale: 2 };

/** What an install prompt shows. */
export const SCREENSHOTS: Screenshot[] = [
  {
    ...PHONE,
    src: 'screenshots/sheet.png',
    label: 'A PSIOPS sheet',
    taps: ['Start a fight', /^Roll Handgun/, 'Roll', 'Done'],
  },
  {
    ...PHONE,
    src: 'screenshots/odds.png',
    label: 'A roll, with its modifiers and odds',
    taps: [/^Roll Tactics/],
  },
  { ...PHONE, src: 'screenshots/result.png', label: 'A result', taps: [/^Roll Tactics/, 'Roll'] },
  {
    ...PHONE,
    src: 'screenshots/real-dice.png',
    label: 'An Alien roll, ready for real dice',
    game: 'Alien',
    taps: ['Increase Stress', 'Increase Stress', /^Roll Mobility/, 'Use my dice'],
  },
  {
    width: 1280,
    height: 800,
    scale: 1,
    src: 'screenshots/wide.png',
    label: 'The sheet on a wide screen',
    taps: [],
  },
];
