/** The first is played, and is as long as a name can be. The second is a keyword of JavaScript. */
export const NAMES = ['sample-long-name', 'switch', 'sample-2', 'samplewordnumber'];
