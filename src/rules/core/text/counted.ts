/** "4x4 truck", "9×19 rounds" and "10 m ropes" have no quantity. */
const FORMS = [
  /^(?<count>\d+)\s*(?:[x×]\s|×(?!\d))\s*(?<name>\S.*)$/i,
  /^[x×](?<count>\d+)\s+(?<name>\S.*)$/i,
  /^(?<name>.*\S)(?:\s\(?[x×]|(?<!\d)×)\s*(?<count>\d+)\)?(?<aside> \([^()]*\))?$/i,
  /^(?<name>.*\S)\s\((?<count>\d{1,3})\s*[x×]?\)$/i,
  /^(?<count>\d{1,3}) (?!(?:[ck]?m|mm|ft|feet|inch|met(?:er|re)s?|ga|gauge|cal|kg|l|lit(?:er|re)s?|days?)\b)(?<name>\p{L}.*s)$/iu,
];

/** Takes the quantity off a name as people write it: "Flare x4", "4 × Flare", "Flare (4)" or "4 flares". */
export function counted(text: string): { name: string; count?: string } {
  const { name = text, count, aside = '' } = FORMS.map((form) => form.exec(text)).find(Boolean)?.groups ?? {};
  return { name: name + aside, count };
}
