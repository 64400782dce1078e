/** For a character who is rolled up in a hurry. */
// prettier-ignore
export const SURNAMES = [
  'Abara', 'Brandt', 'Castell', 'Dvorak', 'Eriksen', 'Farrow', 'Gallo', 'Haddad', 'Ito', 'Jansen',
  'Kowal', 'Lindqvist', 'Moreau', 'Novak', 'Okafor', 'Petrov', 'Quinn', 'Reyes', 'Sato', 'Tamm',
] as const;
