// The user's text reaches the page only as text nodes, through `create` and `textContent`.

const NOTICE_MS = 2500;
let noticeTimer = 0;

/** @param {string} id */
export function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function create(tag, properties, ...children) {
    const element = document.createElement(tag);
    Object.assign(element, properties);
    element.append(...children);
    return element;
}

/**
 * Leaves alone a text that is the same, which a screen reader would say again.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
    if (element.textContent !== text) element.textContent = text;
}

/** @param {string} text */
export function notify(text) {
    const notice = byId("notice");
    notice.textContent = text;
    notice.hidden = false;
    clearTimeout(noticeTimer);
    noticeTimer = setTimeout(() => (notice.hidden = true), NOTICE_MS);
}

/**
 * A function that has `draw` run once before the next frame, however often it is called.
 * @param {() => void} draw
 */
export function oncePerFrame(draw) {
    let isPending = false;
    return () => {
        if (isPending) return;
        isPending = true;
        requestAnimationFrame(() => {
            isPending = false;
            draw();
        });
    };
}
