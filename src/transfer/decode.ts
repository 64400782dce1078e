/** UTF-16 shows by its byte-order mark, or by the zero bytes that it gives every ASCII character. */
function utf16In(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 400);
  const zerosAt = (parity: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zerosAt(1) > start.length / 4) return 'utf-16le';
  return zerosAt(0) > start.length / 4 ? 'utf-16be' : null;
}

/** Bytes as text, in whichever encoding an editor saved them. */
export function decodeText(bytes: Uint8Array): string {
  const wide = utf16In(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    // Streaming forgives a character cut in half at the very end, so that the cut is what gets reported.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
