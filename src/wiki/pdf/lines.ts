import type { TextRun } from "../../vault/host";
import { isUnspacedPair, plainLetters } from "./letters";

/** Distances are in ems, so that they hold at any size of type. */
const SAME_LINE = 0.7;
const WORD_GAP = 0.15;
const CELL_GAP = 0.9;
const OVERPRINT = 0.1;

/** Text and its extent, measured along the way that it is written. */
export interface Span {
	readonly text: string;
	readonly start: number;
	readonly end: number;
}

export interface Line {
	/** The parts between wide gaps, in reading order. Never empty. */
	readonly cells: readonly Span[];
	/** It grows towards the next line. */
	readonly level: number;
	readonly size: number;
	/** In whole degrees. Positions at different angles cannot be compared. */
	readonly angle: number;
}

interface Piece extends Span, Omit<Line, "cells"> {
	readonly isRightToLeft: boolean;
	readonly followsSpace: boolean;
}

/** In the order in which the page draws them, which is nearly always the order for reading. */
export function linesOf(runs: readonly TextRun[]): Line[] {
	const rows: { pieces: Piece[]; main: Piece }[] = [];

	for (const piece of piecesOf(runs)) {
		const row = rows.at(-1);

		if (row && sharesLine(row.main, piece)) {
			row.pieces.push(piece);
			// The longest sets the baseline, and not a footnote's mark.
			if (widthOf(piece) > widthOf(row.main)) row.main = piece;
		} else {
			rows.push({ pieces: [piece], main: piece });
		}
	}

	return rows.map(({ pieces, main: { level, size, angle } }) => ({
		cells: cellsOf(inReadingOrder(pieces), size),
		level,
		size,
		angle,
	}));
}

export function widthOf({ start, end }: Span): number {
	return end - start;
}

function piecesOf(runs: readonly TextRun[]): Piece[] {
	return runs
		.map((run, index) => place(run, /\s$/.test(runs[index - 1]?.str ?? "")))
		.filter(({ text }) => text !== "");
}

function place({ str, dir, transform, width, height }: TextRun, followsSpace: boolean): Piece {
	const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = transform;
	const isVertical = dir === "ttb";
	const angle = isVertical ? Math.atan2(-d, -c) : Math.atan2(b, a);
	const start = x * Math.cos(angle) + y * Math.sin(angle);

	return {
		text: plainLetters(str),
		start,
		end: start + (isVertical ? height : width),
		level: x * Math.sin(angle) - y * Math.cos(angle),
		size: (isVertical ? width : height) || Math.hypot(c, d) || 1,
		angle: Math.round((angle * 180) / Math.PI),
		isRightToLeft: dir === "rtl",
		followsSpace,
	};
}

function sharesLine(a: Piece, b: Piece): boolean {
	return a.angle === b.angle && Math.abs(a.level - b.level) < SAME_LINE * Math.min(a.size, b.size);
}

/** A line of Hebrew or Arabic is mirrored, so that it too starts at its least position. */
function inReadingOrder(pieces: readonly Piece[]): readonly Piece[] {
	const leaning = pieces.reduce(
		(sum, each) => sum + widthOf(each) * (each.isRightToLeft ? 1 : -1),
		0,
	);

	if (leaning <= 0) return pieces;

	return pieces
		.map((piece) => ({ ...piece, start: -piece.end, end: -piece.start, followsSpace: false }))
		.sort((a, b) => a.start - b.start);
}

function cellsOf(pieces: readonly Piece[], size: number): Span[] {
	const cells: { text: string; start: number; end: number }[] = [];

	pieces.forEach((piece, index) => {
		const before = pieces[index - 1];
		const cell = cells.at(-1);

		if (before && isOverprinted(before, piece)) return;

		if (before && cell && isNear(before, piece, size)) {
			cell.text += (isNewWord(before, piece, size) ? " " : "") + piece.text;
			cell.end = Math.max(cell.end, piece.end);
		} else {
			cells.push({ text: piece.text, start: piece.start, end: piece.end });
		}
	});

	return cells;
}

/** Bold is sometimes faked by drawing the same text twice. */
function isOverprinted(before: Piece, piece: Piece): boolean {
	return (
		before.text === piece.text && Math.abs(piece.start - before.start) < OVERPRINT * piece.size
	);
}

function isNear(before: Piece, piece: Piece, size: number): boolean {
	return piece.start - before.end < CELL_GAP * size && piece.start > before.start - size;
}

function isNewWord(before: Piece, piece: Piece, size: number): boolean {
	const isApart = piece.followsSpace || piece.start - before.end > WORD_GAP * size;

	return isApart && !isUnspacedPair(before.text, piece.text);
}
