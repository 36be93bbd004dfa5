import { create } from "page/dom.mjs";

/**
 * Opens a modal dialog, in place of any that is open. Each action is a button that also closes it, and the first
 * is what Enter does in a field.
 * @param {string} title
 * @param {(Node | string)[]} contents
 * @param {Record<string, () => unknown>} actions By their labels.
 */
export function showDialog(title, contents, actions = {}, closeLabel = "Close") {
    document.querySelector("dialog")?.close();
    const buttons = Object.keys(actions).map((label) => create("button", { value: label }, label));
    const close = create("button", { type: "button", onclick: () => dialog.close() }, closeLabel);
    // A dialog may open while the user is typing, and a stray key must not choose for them.
    const body = create("div", { className: "contents", tabIndex: -1 }, ...contents);
    const form = create(
        "form",
        { method: "dialog" },
        create("h2", {}, title),
        body,
        create("footer", {}, ...buttons, close),
    );
    form.onsubmit = ({ submitter }) => void actions[submitter?.getAttribute("value") ?? ""]?.();
    const dialog = create("dialog", { ariaLabel: title, onclose: () => dialog.remove() }, form);
    document.body.append(dialog);
    dialog.showModal();
    (body.querySelector("input") ?? body).focus();
    return dialog;
}

/**
 * Has the browser save a copy of a map's text.
 * @param {string} map
 * @param {Bytes} bytes
 */
export function download(map, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/json" }));
    create("a", { href, download: map.split("/").at(-1) }).click();
    URL.revokeObjectURL(href);
}
