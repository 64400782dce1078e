// The game leaves these to the player. The tables are Dogtag's, for those who would rather roll.

// prettier-ignore
export const CODENAMES = [
  'Anvil', 'Aspen', 'Basalt', 'Bishop', 'Cinder', 'Cipher',
  'Dusk', 'Ember', 'Fathom', 'Flint', 'Gannet', 'Halo',
  'Harrier', 'Ibis', 'Jackdaw', 'Juniper', 'Kestrel', 'Lantern',
  'Magpie', 'Mistral', 'Nightjar', 'Onyx', 'Osprey', 'Pilgrim',
  'Quill', 'Rook', 'Sable', 'Static', 'Tempest', 'Thistle',
  'Umber', 'Vesper', 'Warden', 'Wren', 'Yarrow', 'Zenith',
] as const;

// prettier-ignore
export const LANGUAGES = [
  'Amharic', 'Arabic', 'Bengali', 'Cantonese', 'Czech', 'Dutch',
  'English', 'Farsi', 'Finnish', 'French', 'German', 'Greek',
  'Hausa', 'Hebrew', 'Hindi', 'Hungarian', 'Indonesian', 'Italian',
  'Japanese', 'Korean', 'Mandarin', 'Pashto', 'Polish', 'Portuguese',
  'Romanian', 'Russian', 'Spanish', 'Swahili', 'Swedish', 'Tagalog',
  'Thai', 'Turkish', 'Ukrainian', 'Urdu', 'Vietnamese', 'Zulu',
] as const;

export const SCIENCES = ['Biology', 'Chemistry', 'Geology', 'Physics', 'Psychology', 'Sociology'] as const;
