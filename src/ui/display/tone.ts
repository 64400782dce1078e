/** The values of `data-tone`, which theme.css turns into colours. */
export type Tone = 'good' | 'bad' | 'warn' | 'accent' | 'failure' | 'partial' | 'success' | 'critical';
