import { encode } from 'uqr';

/** 157 modules a side, a little over 2 px each on a phone. A new PSIOPS operative needs about version 31. */
const DENSEST_VERSION = 35;

export interface QrDrawing {
  size: number;
  path: string;
}

/** Null if the text needs a denser code than can be read off a screen. */
export function drawQr(text: string): QrDrawing | null {
  try {
    const { size, data } = encode(text, { ecc: 'L', boostEcc: true, maxVersion: DENSEST_VERSION, border: 4 });
    return {
      size,
      path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
    };
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}
