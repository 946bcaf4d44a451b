import { stemmer as russianStem } from "@orama/stemmers/russian";
import { stem as englishStem } from "porter2";

/** Function words. They are indexed, for phrases, but rank nothing while a query has others. */
const STOP_WORDS = new Set(
	`a about after all also am an and any are as at be because been before being between both but by
	can could did do does doing during each for from had has have having he her here him his how i if
	in into is it its just me might more most must my no nor not of on or other our s shall she should
	so some such t than that the their them then there these they this those through to too very was
	we were what when where whether which while who whom whose why will with would you your
	aber als auch auf aus bei das dass dem den der des ein eine einem einen einer eines fur im ist
	nach nicht oder sich sind und vom von welche wenn werden wie wird zu zum zur
	au aux avec ce dans de du el en est et la las le les los para por pour que qui sur un una une y
	а бы в во для до же за и из или к как ко ли на не но о об от по при с со так то у что это`.split(
		/\s+/,
	),
);

export function isStopWord(word: string): boolean {
	return STOP_WORDS.has(word);
}

/** The script chooses the stemmer, since one vault, and even one note, may mix languages. */
export function stemOf(word: string): string {
	if (/^[a-z]+$/.test(word)) return englishStem(word);

	return /^[а-я]+$/.test(word) ? russianStem(word) : word;
}
