import { lowerCase } from "./letters";

const SAMPLES = 8;
const SAMPLE_LENGTH = 1_000;

/** A text counts as written in each language or script that has this much of it. */
const LEAST_SHARE = 0.2;

const SCRIPTS = "Latin Cyrillic Greek Han Hangul Arabic Hebrew Devanagari Thai"
	.split(" ")
	.map((script) => [script, new RegExp(`\\p{sc=${script}}`, "gu")] as const);

const KANA = /[\u3041-\u30ff]/g;

/** Among the languages that share a script, the commonest words tell which it is. */
const COMMON_WORDS = Object.entries({
	English:
		"the of and to is that it for with as was are be this not have has by from they we you but which at or their will would can",
	German:
		"der die das und ist nicht ein eine einen einer zu von mit den dem des sich auf für auch werden wird sind dass oder wir ich sie es im nach",
	French:
		"le la les de des du et est un une que qui dans pour pas sur au aux ce il elle nous vous sont avec ne plus par je en",
	Spanish:
		"el la los las de del y es un una que en por para con no se su al lo como más pero son está",
	Portuguese: "o os de do da dos das e é um uma que em para com não se na no por mais são ao como",
	Italian: "il lo la gli le di del della e è un una che per con non si sono nel più da come anche",
	Dutch: "de het een en van is dat niet op te zijn voor met die ook aan er maar wij ik wordt",
	Swedish: "och att det som en är av för på med inte den till har de ett om vi jag",
	Danish: "og at det som en er af av for på med ikke den til har de et om vi jeg",
	Polish: "w na z nie się że jest do to jak ale po od są przez dla oraz tak",
	Turkish: "ve bir bu için ile de da çok daha olarak değil gibi olan ama",
	Russian: "и в не на что с это как по но из он она они мы вы к от для был или его если только",
	Ukrainian: "і в не на що з це як та але із він вона вони ми ви до від для був або його якщо є",
}).map(([language, words]) => [language, new Set(words.split(" "))] as const);

/** What a text is written in. Either list is empty when the text is too short to tell. */
export interface Languages {
	readonly scripts: readonly string[];
	readonly languages: readonly string[];
}

export function languagesOf(plain: string): Languages {
	const text = sampleOf(plain);

	return { scripts: scriptsOf(text), languages: byCommonWords(text) };
}

/** Whether a quotation cannot be the source's own words, but may be a translation of them. */
export function areForeign(quotation: Languages, source: Languages): boolean {
	const differ = (a: readonly string[], b: readonly string[]): boolean =>
		a.length > 0 && b.length > 0 && !a.some((each) => b.includes(each));

	// A quotation in Chinese or Russian keeps its names and terms in Latin letters.
	const own = quotation.scripts.filter((script) => script !== "Latin");

	return (
		differ(own.length > 0 ? own : quotation.scripts, source.scripts) ||
		differ(quotation.languages, source.languages)
	);
}

function sampleOf(text: string): string {
	if (text.length <= SAMPLES * SAMPLE_LENGTH) return text;

	const starts = Array.from({ length: SAMPLES }, (_, at) => (at * text.length) / SAMPLES);

	return starts.map((start) => text.slice(start, start + SAMPLE_LENGTH)).join(" ");
}

function scriptsOf(text: string): string[] {
	const countOf = (letters: RegExp): number => text.length - text.replace(letters, "").length;
	const kana = countOf(KANA);

	const sizes = SCRIPTS.map(([script, letters]): [string, number] => {
		const count = countOf(letters);

		// One character says as much as three letters.
		if (script !== "Han") return [script, count];

		return [kana > count / 10 ? "Japanese" : script, (count + kana) * 3];
	});

	const total = sizes.reduce((sum, [, size]) => sum + size, 0);

	return sizes.filter(([, size]) => size > total * LEAST_SHARE).map(([script]) => script);
}

/** Kindred languages share many words, so all that come close to the best are named. */
function byCommonWords(text: string): string[] {
	const words = lowerCase(text).match(/\p{L}+/gu) ?? [];

	const counts = COMMON_WORDS.map(
		([language, common]) => [language, words.filter((word) => common.has(word)).length] as const,
	);

	const best = Math.max(...counts.map(([, count]) => count));

	return counts.filter(([, count]) => count > best * 0.6).map(([language]) => language);
}
