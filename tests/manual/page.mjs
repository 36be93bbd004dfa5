// Reads a page of the manual: its blocks of code, its links and the anchors of its headings.
import { readFileSync } from "node:fs";
import MarkdownIt from "markdown-it";

/** @typedef {import("markdown-it/lib/token.mjs").default} Token */
/** @typedef {{line: number, language: string, text: string, file?: string, test?: string}} Block */
/** @typedef {{path: string, blocks: Block[], links: string[], anchors: Set<string>}} Page */

/** @type {(token: Token) => Block} */
function blockOf({ info, content, map }) {
    const [language, ...words] = info.trim().split(/\s+/);
    const { file, test } = Object.fromEntries(words.map((word) => word.split("=")));
    return { line: (map?.[0] ?? 0) + 1, language, text: content, file, test };
}

/** @type {(token: Token) => string[]} */
function linksIn(token) {
    if (token.type.startsWith("html_"))
        return [...token.content.matchAll(/\b(?:href|src)="([^"]*)"/g)].map((match) => match[1]);
    const target = token.attrGet("href") ?? token.attrGet("src");
    return target === null ? (token.children ?? []).flatMap(linksIn) : [target];
}

/**
 * As GitHub and GitLab name them.
 * @type {(headings: Token[]) => Set<string>}
 */
function anchorsOf(headings) {
    const anchors = new Set();
    for (const { children } of headings) {
        const words = (children ?? []).map(({ content }) => content).join("");
        const name = words
            .replace(/[^\p{L}\p{N}_ -]/gu, "")
            .replaceAll(" ", "-")
            .toLowerCase();
        let anchor = name;
        for (let repeat = 1; anchors.has(anchor); ++repeat) anchor = `${name}-${repeat}`;
        anchors.add(anchor);
    }
    return anchors;
}

/** @type {(path: string) => Page} */
export function readPage(path) {
    const tokens = new MarkdownIt({ html: true }).parse(readFileSync(path, "utf8"), {});
    return {
        path,
        blocks: tokens.filter(({ type }) => type === "fence" || type === "code_block").map(blockOf),
        links: tokens.flatMap(linksIn),
        anchors: anchorsOf(tokens.filter((_, index) => tokens[index - 1]?.type === "heading_open")),
    };
}
