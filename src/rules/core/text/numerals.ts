const FRACTIONS: Record<string, string> = { '¼': ' 1/4', '½': ' 1/2', '¾': ' 3/4' };

/** A number as people write it: "+2", "−1", "0,25", "1½" or "1 1/2". Null for anything else. */
export function numberIn(written: string): number | null {
  const text = written
    .replaceAll(/[¼½¾]/g, (fraction) => FRACTIONS[fraction] ?? '')
    .normalize('NFKC')
    .replaceAll(/[−–—‐‑]/g, '-')
    .replaceAll('⁄', '/')
    .trim();
  const [, sign, size = ''] = /^([+-]?)\s*(.*)$/s.exec(text) ?? [];
  const [, whole = '0', over, under] = /^(?:(\d+)\s+)?([1-9])\s*\/\s*([2-9])$/.exec(size) ?? [];
  const isDecimal = /^(\d+([.,]\d*)?|[.,]\d+)(e[+-]\d\d?)?$/i.test(size);
  if (!isDecimal && !(Number(over) < Number(under))) return null;
  const value = isDecimal ? Number(size.replace(',', '.')) : Number(whole) + Number(over) / Number(under);
  return sign === '-' ? 0 - value : value;
}

/** A weight in quarters, or null if it is not a whole number of them. */
export function quartersIn(written: string): number | null {
  const quarters = (numberIn(written) ?? Number.NaN) * 4;
  return Number.isInteger(quarters) ? quarters : null;
}
