// The editor's commands, their keys, and the help that lists them.
import { showDialog } from "editor/dialog.mjs";
import { create } from "page/dom.mjs";

/**
 * @typedef {object} Command
 * @property {string} name
 * @property {string | string[]} [keys] Such as "Ctrl+Shift+Z". Ctrl also stands for a Mac's Command key.
 * @property {() => unknown} run
 * @property {string} [worksIn] A CSS selector of the fields in which its keys work all the same.
 */

const FIELDS = "input:not([type=checkbox], [type=color]), textarea, select:not([multiple]), dialog, dialog *";
/** Enter and Space are their own. */
const CONTROLS = "button, summary, input, a";

/** @type {(Command & {keys: string[]})[]} */
const commands = [];
/** What the help lists. @type {{name: string, keys: string[]}[]} */
const listed = [];

/**
 * Whether a key that is pressed there belongs to a form's field, or to an open dialog.
 * @param {EventTarget | null} target
 */
export function isTyping(target) {
    return isMatch(target, FIELDS);
}

/**
 * @param {string} keys
 * @param {KeyboardEvent} event
 */
function matches(keys, event) {
    const modifiers = keys.split(/\+(?=.)/);
    const key = modifiers.pop() ?? "";
    // With a layout that has no Latin letters, a key goes by its place.
    const pressed = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace(/^Key/, "");
    // Which signs need Shift differs from one layout to the next.
    const isSign = /^[^a-z]$/i.test(key) && !modifiers.includes("Shift");
    return (
        (pressed === " " ? "Space" : pressed).toLowerCase() === key.toLowerCase() &&
        (event.ctrlKey || event.metaKey) === modifiers.includes("Ctrl") &&
        event.altKey === modifiers.includes("Alt") &&
        (isSign || event.shiftKey === modifiers.includes("Shift"))
    );
}

addEventListener("keydown", (event) => {
    const isPressingButton = ["Enter", " "].includes(event.key) && isMatch(event.target, CONTROLS);
    if (event.defaultPrevented || event.isComposing || isPressingButton) return;
    const found = commands.find(({ keys }) => keys.some((each) => matches(each, event)));
    if (!found || (isTyping(event.target) && !isMatch(event.target, found.worksIn))) return;
    event.preventDefault();
    found.run();
});

/**
 * @param {EventTarget | null} target
 * @param {string | undefined} selector
 */
function isMatch(target, selector) {
    return selector !== undefined && target instanceof Element && target.matches(selector);
}

/**
 * Registers the command's keys, lists it in the help, and gives a button for it.
 * @param {Command} definition
 */
export function command(definition) {
    const { name, run } = definition;
    const keys = [definition.keys ?? []].flat().filter(Boolean);
    commands.push({ ...definition, keys });
    listKeys(name, keys);
    const title = keys.length > 0 ? `${name} (${keys[0]})` : name;
    const button = create("button", { type: "button", title, ariaLabel: name, onclick: () => run() }, name);
    if (keys.length > 0) button.ariaKeyShortcuts = keys.join(" ").replaceAll("Ctrl", "Control");
    return button;
}

/**
 * Lists keys in the help. It is also for those that are held, or that only the chart takes, which are no commands.
 * @param {string} name
 * @param {string[]} keys
 */
export function listKeys(name, keys) {
    if (keys.length > 0) listed.push({ name, keys });
}

export function showShortcuts() {
    const rows = listed.map(({ name, keys }) =>
        create("li", {}, create("span", {}, name), ...keys.map((each) => create("kbd", {}, each))),
    );
    showDialog("Keyboard shortcuts", [create("ul", { className: "shortcuts" }, ...rows)]);
}
