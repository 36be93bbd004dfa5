// Checks the links between files. Those to other sites are not followed.
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { readPage } from "./page.mjs";

/** @type {(page: import("./page.mjs").Page) => {link: string, file: string, anchor?: string}[]} */
export const targetsOf = ({ path, links }) =>
    links
        .filter((link) => !/^[a-z]+:/.test(link))
        .map((link) => {
            const [file, anchor] = link.split("#").map(decodeURIComponent);
            return { link, file: file ? resolve(dirname(path), file) : path, anchor };
        });

/** @type {(page: import("./page.mjs").Page) => string[]} */
export const brokenLinksIn = (page) =>
    targetsOf(page)
        .filter(({ file, anchor }) => !existsSync(file) || (anchor && !hasAnchor(file, anchor)))
        .map(({ link }) => link);

/** @type {(file: string, anchor: string) => boolean} */
const hasAnchor = (file, anchor) => file.endsWith(".md") && readPage(file).anchors.has(anchor);
