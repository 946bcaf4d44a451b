import type { PageQuotation } from "../../manifest/quotations";
import { isNearMiss } from "../../markdown/quotations/near-miss";
import { displayText, plainText } from "../../markdown/quotations/plain-text";
import type { Attribution } from "./attribution";
import type { Comparison } from "./comparison";
import { isOpen, type ClosedOrigin, type OpenOrigin, type Origin } from "./origin";
import type { UncheckedReason, Verdict } from "./verdict";

/** With less in common, the nearest words would only mislead. */
const WORTH_SHOWING = 0.25;

/** No translation comes this near to its original, and no text by chance. */
const NEARLY_THE_SAME = 0.7;

export type Compare = (quotation: string, origin: OpenOrigin) => Promise<Comparison>;

interface Look extends Comparison {
	readonly origin: OpenOrigin;
}

/** Undefined for words that turn out to be no quotation. */
export async function judge(
	quotation: PageQuotation,
	{ claimed, isPlain, others }: Attribution,
	compare: Compare,
): Promise<Verdict | undefined> {
	const { text, line, firm } = quotation;
	const judged = { quote: displayText(plainText(text)), line };

	const looks = await lookIn(claimed, text, compare);
	const holder = looks.find(confirms);

	if (holder) return { ...judged, status: "verified", source: holder.origin.name };

	const [best] = looks
		.filter(({ origin }) => origin.standing !== "secondhand")
		.sort((a, b) => likenessOf(b) - likenessOf(a));

	if (!firm && !(best?.nearest && isNearMiss(judged.quote, best.nearest.text))) return undefined;

	const obstacle = obstacleAmong(claimed, looks, best);
	const further = isPlain && obstacle ? [] : await lookIn(others(), text, compare);
	const foundIn = further.find(confirms)?.origin.name;

	if (foundIn && !(isPlain && firm)) return { ...judged, status: "verified", source: foundIn };

	// Unless it is plainly attributed, any of the others may yet turn out to hold it.
	const unread = isPlain ? undefined : further.find(({ outcome }) => outcome === "waiting");
	const repeater = foundIn
		? undefined
		: [...looks, ...further].find(({ outcome }) => outcome === "found");
	const doubt = obstacle ?? closed(unread, "waiting") ?? closed(repeater, "secondhand");

	if (doubt || !best) {
		return {
			...judged,
			status: "unchecked",
			reason: doubt?.reason ?? "uncited",
			source: doubt?.name,
			nearest: nearestOf(best, NEARLY_THE_SAME),
		};
	}

	const nearest = nearestOf(best, WORTH_SHOWING);

	return { ...judged, status: "unverified", source: best.origin.name, nearest, foundIn };
}

/** It stops at the first that confirms the words. */
async function lookIn(origins: readonly Origin[], text: string, compare: Compare): Promise<Look[]> {
	const looks: Look[] = [];

	for (const origin of origins.filter(isOpen)) {
		const look = { ...(await compare(text, origin)), origin };

		looks.push(look);
		if (confirms(look)) break;
	}

	return looks;
}

function confirms({ outcome, origin }: Look): boolean {
	return outcome === "found" && origin.standing !== "secondhand";
}

/** The first place that the words may be from, and in which their absence proves nothing. */
function obstacleAmong(
	claimed: readonly Origin[],
	looks: readonly Look[],
	best: Look | undefined,
): ClosedOrigin | undefined {
	const isPlaced = likenessOf(best) >= NEARLY_THE_SAME;
	const unsettled = looks.flatMap((look) => closed(look, doubtAbout(look, isPlaced)) ?? []);

	return [...unsettled, ...claimed.flatMap((origin) => (isOpen(origin) ? [] : [origin]))][0];
}

/** @param isPlaced Whether some source has so nearly the same words that they must be from there. */
function doubtAbout({ outcome, origin }: Look, isPlaced: boolean): UncheckedReason | undefined {
	if (origin.standing === "secondhand") return undefined;
	if (outcome === "unreadable" || outcome === "waiting") return outcome;
	if (isPlaced) return undefined;
	if (origin.standing === "guessed") return "outside";

	return outcome === "foreign" ? "translated" : undefined;
}

function closed(look: Look | undefined, reason?: UncheckedReason): ClosedOrigin | undefined {
	return look && reason && { name: look.origin.name, reason };
}

function likenessOf(look: Look | undefined): number {
	return look?.nearest?.likeness ?? 0;
}

function nearestOf(look: Look | undefined, least: number): string | undefined {
	return likenessOf(look) >= least ? look?.nearest?.text : undefined;
}
