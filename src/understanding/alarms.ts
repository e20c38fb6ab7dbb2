import type { Command, Mood } from '../dialogue/commands.js';
import { loadCues } from '../text/cues.js';
import { normalize } from '../text/normalize.js';
import { DIALOGUE, everywhere } from './cues.js';
import { isQuestion } from './stance.js';

/** Gravest first: a ticket takes the first that matches. */
const RISKS = [
  'health',
  'financial',
  'privacy',
  'legal',
  'regulator',
  'press',
  'disputed_amount',
  'complaint',
] as const;
/** Customers ask about these before they buy. Only a report that one has happened is an alarm. */
const ASKED_IN_ADVANCE = new Set<string>(['health', 'financial', 'privacy', 'disputed_amount']);

const CUES = loadCues('handoff', [...RISKS, 'harmless', 'person', 'about_staff', 'precaution', 'furious', 'negative']);
const HARMLESS = everywhere(CUES.harmless);

export type Handoff = Extract<Command, { type: 'handoff' }>;

export interface Alarms {
  mood: Mood;
  risk?: Handoff;
  person?: Handoff;
  /** The message only seemed to raise one, as "不用转人工" does. */
  dismissed: boolean;
}

/** What in a message calls for a person, whatever else it asks. `riskWords` are normalised. */
export function findAlarms(text: string, riskWords: string[]): Alarms {
  const whole = normalize(text);
  const said = whole.replace(HARMLESS, ' ');
  const reported = said
    .split(/[,.!?;。]/)
    .filter((clause) => !CUES.precaution.test(clause))
    .join(',');
  const risk =
    RISKS.find((name) => CUES[name].test(ASKED_IN_ADVANCE.has(name) ? reported : said)) ??
    (riskWords.some((word) => contains(whole, word)) ? 'risk_word' : undefined);
  return {
    mood: moodOf(said),
    risk: risk && handoffFor(risk, text, said),
    person: CUES.person.test(said) ? handoffFor('requested', text, said) : undefined,
    dismissed: said !== whole && !/[\p{L}\p{N}]{3}/u.test(said),
  };
}

/** A calm question on how staff are reached is kept with it, for the shop's FAQ to answer. */
export function handoffFor(reason: Handoff['reason'], text: string, said: string): Handoff {
  const enquiry = isQuestion(said) && CUES.about_staff.test(said) && !DIALOGUE.request.test(said);
  const general = enquiry && moodOf(said) === 'calm' && (reason === 'requested' || reason === 'complaint');
  return { type: 'handoff', reason, ...(general && { question: text }) };
}

function moodOf(said: string): Mood {
  // "质量会不会很差" is a doubt before buying, not a grumble.
  const doubting = isQuestion(said) && CUES.precaution.test(said);
  if (CUES.furious.test(said)) return 'furious';
  if (!CUES.negative.test(said) || doubting) return 'calm';
  return said.includes('!!!') ? 'furious' : 'negative';
}

/** An English word must stand alone: "sue" is not in "issue". */
function contains(text: string, word: string): boolean {
  if (!/^[a-z]/.test(word)) return text.includes(word);
  return ` ${text.replace(/[^a-z\d]+/g, ' ')}`.includes(` ${word.replace(/[^a-z\d]+/g, ' ')}`) && text.includes(word);
}

/** True for "不用转人工" and "人工草坪", which nobody should take for a request. */
export function mentionsStaffHarmlessly(text: string): boolean {
  return CUES.harmless.test(normalize(text));
}
