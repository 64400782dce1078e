import { encode } from 'uqr';

/** 137 modules a side: about 2.5 px each on a phone, which is as fine as another phone's camera can be asked to read. */
const DENSEST_VERSION = 30;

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
