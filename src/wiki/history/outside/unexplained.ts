import { versionOf, withoutBytes } from "../../../changes/history/kept-edit";
import { isTextFile } from "../../../manifest/file-content";
import type { HeldLock, PersonEdit } from "../../../vault/host";
import { Queue } from "../../../vault/scheduling";
import type { Wiki } from "../../wiki";
import { BY_HAND, OUTSIDE } from "../authors";
import { Accounts } from "./accounts";
import { Backlog } from "./backlog";
import { findingsAmong, readSighted, type Finding } from "./findings";
import { PersonTexts } from "./person-texts";
import { recordFindings } from "./record-findings";
import { isWatched, Sightings, type Sighting } from "./sightings";

/** The differences that this host has seen and the history does not hold, until it does. */
export class Unexplained {
	readonly sightings: Sightings;
	readonly personTexts: PersonTexts;

	readonly #backlog: Backlog;
	readonly #personEdits = new Queue();
	/** What lay beneath the person's typing, and what they did by hand. */
	#findings: Finding[] = [];

	constructor(private readonly wiki: Wiki) {
		this.sightings = new Sightings(wiki.tracker);
		this.personTexts = new PersonTexts(wiki.host);
		this.#backlog = new Backlog(wiki.host.cache);
	}

	get isEmpty(): boolean {
		return this.#findings.length === 0 && this.sightings.all.length === 0;
	}

	/** Notes at once, and with no lock, that a file is as the person left it. */
	async takeIn(edit: PersonEdit): Promise<void> {
		if (!this.wiki.exists || !isWatched(this.wiki.layout.roleOf(edit.path))) return;

		const sighting = this.sightings.take(edit.path);
		const time = this.wiki.host.clock.now();

		await this.#personEdits.run(() => this.#credit(edit, sighting, time));
	}

	/** Lets go of what the person or another host has accounted for. It needs no lock. */
	async dropExplained(): Promise<void> {
		await this.#hearPersonOut();

		const sightings = this.sightings.all;
		const explained: Sighting[] = [];

		if (sightings.length === 0) return;

		const accounts = await this.#accountsOf(sightings);

		for (const sighting of sightings) {
			if ((await accounts.of(sighting)).version?.hash === sighting.after) explained.push(sighting);
		}

		this.sightings.settle(explained);
	}

	async record(lock: HeldLock): Promise<void> {
		const sightings = this.sightings.all;
		const readings = await readSighted(this.wiki, sightings, lock);

		await this.#hearPersonOut();

		const earlier = [...this.#findings];

		await recordFindings(this.wiki, earlier, lock);
		this.#findings.splice(0, earlier.length);

		const standing = readings.filter(({ sighting }) => this.sightings.isPending(sighting));
		const accounts = await this.#accountsOf(sightings);

		await recordFindings(this.wiki, await findingsAmong(this.wiki, accounts, standing), lock);
		this.sightings.settle(sightings);
	}

	async inherit(): Promise<void> {
		const { sightings, findings } = await this.#backlog.load();

		this.sightings.inherit(sightings);
		this.#findings = [...findings, ...this.#findings];
	}

	/** Leaves what is still unrecorded where the next process will find it. */
	async bequeath(): Promise<void> {
		if (this.isEmpty) return this.#backlog.clear();

		await this.inherit();
		await this.#backlog.save({ sightings: this.sightings.all, findings: this.#findings });
	}

	async #credit(
		{ path, bytes, typedOver }: PersonEdit,
		sighting: Sighting,
		time: number,
	): Promise<void> {
		const whole = await versionOf(bytes);
		const version = isTextFile(path) ? whole : withoutBytes(whole);
		const accounts = await this.#accountsOf([sighting]);
		const before = (await accounts.versionsOf([sighting])).get(sighting);
		const after = typedOver ? await versionOf(typedOver) : version;

		await this.personTexts.keep(path, { time, version });

		// Typing is not recorded, but another program's write that lay beneath it is.
		const isNews = typedOver ? before || this.wiki.layout.roleOf(path) === "page" : true;

		if (isNews && before?.hash !== after?.hash) {
			const origin = typedOver ? OUTSIDE : BY_HAND;

			this.#findings.push({ origin, path, before, after, time, seen: time });
		}
	}

	async #hearPersonOut(): Promise<void> {
		await this.wiki.host.person?.settled();
		await this.#personEdits.drained();
	}

	#accountsOf(sightings: readonly Sighting[]): Promise<Accounts> {
		return Accounts.open(this.wiki.writer.history, this.personTexts, sightings);
	}
}
