// The toolbar's icons.

const SVG = "http://www.w3.org/2000/svg";

/** Paths to be stroked in a square of 20, by the name of their command. @type {Record<string, string>} */
const ICONS = {
    Select: "M5 3V15L8.3 12.2L10.5 17L12.7 16L10.5 11.3L15 11Z",
    Vertices: "M5 13L9 6M12 6L15 12M6 15H14M2 13H6V17H2ZM8.5 2H12.5V6H8.5ZM14 12H18V16H14Z",
    Island: "M3 9L6 4L11 5.5L16 3.5L17.5 10L13 12.5L11 17L4.5 15Z",
    Lagoon: "M2.5 9L6 3L14 3L18 9L14.5 17L5 16.5ZM7 10A3.2 2.7 0 1 0 13.4 10A3.2 2.7 0 1 0 7 10",
    Knife: "M6.5 13L14 2.5M13.5 13L6 2.5M3 15A2.3 2.3 0 1 0 7.6 15A2.3 2.3 0 1 0 3 15M12.4 15A2.3 2.3 0 1 0 17 15A2.3 2.3 0 1 0 12.4 15",
    Roughen: "M2 5H18M2 14L4 11L6 15.5L9 10L10.5 13.5L12.5 12L15 16.5L18 11",
    City: "M2 17H18M3.5 17V9L7 6L10.5 9V17M10.5 6V3H16.5V17M7 17V13M13.5 7V8M13.5 11V12",
    Harbour: "M10 6V17M8 4A2 2 0 1 0 12 4A2 2 0 1 0 8 4M7 9H13M3.5 11.5Q4 17 10 17Q16 17 16.5 11.5",
    Beach: "M3 9A7 6.5 0 0 1 17 9ZM10 9V15M2 17Q6 14 10 16T18 16",
    Anchor: "M10 18Q4.5 11.5 4.5 8A5.5 5.5 0 0 1 15.5 8Q15.5 11.5 10 18ZM8.5 8A1.5 1.5 0 1 0 11.5 8A1.5 1.5 0 1 0 8.5 8",
    Zone: "M2 17L7.5 8H12.5L18 17ZM10 5V2M7 5L5.5 3M13 5L14.5 3",
    Formation: "M2.5 17L3.5 7L7 3.5H14L17 8L17.5 17H13Q13 9 10 9Q7 9 7 17Z",
    Feature: "M10 2.5L12.3 7.5L17.5 8L13.6 11.7L14.7 17L10 14.3L5.3 17L6.4 11.7L2.5 8L7.7 7.5Z",
    Gate: "M3 3V17M17 3V17M3 7H17M3 13H17M7.7 5V15M12.3 5V15",
    Link: "M8 12L12 8M9 5.5L10.5 4A3.8 3.8 0 0 1 16 9.5L14.5 11M11 14.5L9.5 16A3.8 3.8 0 0 1 4 10.5L5.5 9",
    Region: "M3 7V3H7M13 3H17V7M17 13V17H13M7 17H3V13M9.5 3H10.5M9.5 17H10.5M3 9.5V10.5M17 9.5V10.5",
    Route: "M2 16A2 2 0 1 0 6 16A2 2 0 1 0 2 16M6 16H12A3 3 0 0 0 12 10H8A3 3 0 0 1 8 4H17M14.5 1.5L17 4L14.5 6.5",
    Picture: "M2.5 4H17.5V16H2.5ZM2.5 14L7.5 9L11 12.5L13 10.5L17.5 15M13.5 7V7.2",
    "Snap to the grid": "M7 2.5V17.5M13 2.5V17.5M2.5 7H17.5M2.5 13H17.5",
    "Snap to vertices": "M4 3V10A6 6 0 0 0 16 10V3H12V10A2 2 0 0 1 8 10V3ZM4 6.5H8M12 6.5H16",
};

/**
 * Puts a command's icon in place of the text on its button.
 * @param {HTMLButtonElement} button
 */
export function withIcon(button) {
    const [icon, path] = ["svg", "path"].map((tag) => document.createElementNS(SVG, tag));
    icon.setAttribute("viewBox", "0 0 20 20");
    path.setAttribute("d", ICONS[button.ariaLabel ?? ""]);
    icon.append(path);
    button.replaceChildren(icon);
    return button;
}
