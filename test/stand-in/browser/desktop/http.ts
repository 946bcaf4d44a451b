// In the page: `node:http`, whose sockets are opened by `sockets.ts` in the test's process.

export interface Asked {
	method: string;
	url: string;
	headers: Record<string, string>;
	body: string;
}

export interface Answered {
	status: number;
	headers: Record<string, string>;
	body: string;
}

/** Gives the system's error code, if there is one. */
declare function standInListen(port: number): Promise<string | undefined>;
declare function standInClose(port: number): Promise<void>;

type Handler = (request: object, response: ServerResponse) => void;

const servers = new Map<number, Server>();

class Emitter {
	readonly #events = new EventTarget();

	on(name: string, listener: (value: unknown) => void, once = false): this {
		this.#events.addEventListener(name, (event) => listener((event as CustomEvent).detail), {
			once,
		});

		return this;
	}

	once(name: string, listener: (value: unknown) => void): this {
		return this.on(name, listener, true);
	}

	emit(name: string, detail?: unknown): void {
		this.#events.dispatchEvent(new CustomEvent(name, { detail }));
	}
}

/** It is sent whole when it ends, so nothing streams. */
class ServerResponse extends Emitter {
	readonly answer: Answered = { status: 200, headers: {}, body: "" };
	readonly #decoder = new TextDecoder();

	setHeader(name: string, value: string): this {
		this.answer.headers[name.toLowerCase()] = value;

		return this;
	}

	writeHead(status: number, headers: Record<string, string> = {}): void {
		this.answer.status = status;
		for (const [name, value] of Object.entries(headers)) this.setHeader(name, value);
	}

	write(chunk: string | Uint8Array): void {
		this.answer.body +=
			typeof chunk === "string" ? chunk : this.#decoder.decode(chunk, { stream: true });
	}

	end(chunk = ""): void {
		this.write(chunk);
		this.emit("close");
	}

	destroy(): void {
		this.writeHead(500);
		this.end();
	}
}

class Server extends Emitter {
	#port = 0;

	constructor(
		private readonly options: { ServerResponse: typeof ServerResponse },
		private readonly handle: Handler,
	) {
		super();
	}

	async listen({ port }: { port: number }, listening: () => void): Promise<void> {
		const code = await standInListen(port);
		if (code) return this.emit("error", Object.assign(new Error(code), { code }));

		servers.set((this.#port = port), this);
		listening();
	}

	address(): { port: number } {
		return { port: this.#port };
	}

	close(closed: () => void): void {
		void standInClose(this.#port).then(closed);
	}

	/** `close` has done it. */
	closeAllConnections(): void {}

	answer({ body, ...head }: Asked): Promise<Answered> {
		const response = new this.options.ServerResponse();
		const request = {
			...head,
			async *[Symbol.asyncIterator]() {
				yield body;
			},
		};

		return new Promise((resolve) => {
			response.once("close", () => resolve(response.answer));
			this.handle(request, response);
		});
	}
}

export const http = {
	ServerResponse,
	createServer: (...given: ConstructorParameters<typeof Server>) => new Server(...given),
};

Object.assign(window, {
	standInAnswer: (port: number, asked: Asked) => servers.get(port)!.answer(asked),
});
