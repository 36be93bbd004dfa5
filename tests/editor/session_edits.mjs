// Seeded random edits of every op.
import { rectangle } from "./harness.mjs";

/** Each edit is a function of the document, as those before it leave it. Some may be refused. */
export function randomEdits(seed) {
    /** A whole number from 0 up to `count`. */
    const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
    const near = ([x, z], reach = 10) => [x + below(2 * reach) - reach, z + below(2 * reach) - reach];
    const anyIsland = ({ islands }) => `/islands/${below(islands.length)}`;
    const last = (document, list, back = 1) => `/${list}/${document[list].length - back}`;
    const shuffled = (list) =>
        list
            .map((each) => [below(1000), each])
            .sort(([a], [b]) => a - b)
            .map(([, each]) => each);

    /** Short stories, each of which makes the things that it needs round [x, z]. */
    const stories = [
        ([x, z]) => [
            () => ({ op: "add", kind: "island", polygon: rectangle(x, z, x + 300, z + 300) }),
            (map) => ({ op: "add", kind: "city", island: last(map, "islands"), at: near([x + 100, z]) }),
            (map) => ({ op: "harbor", island: last(map, "islands"), at: near([x + 300, z + 150]) }),
            (map) => ({
                op: "lagoon",
                island: last(map, "islands"),
                polygon: rectangle(x + 90, z + 90, x + 150, z + 150),
            }),
            (map) => ({
                op: "cut",
                things: [last(map, "islands")],
                line: [near([x + 220, z - 50]), near([x + 220, z + 350])],
                gap: 20,
            }),
        ],
        ([x, z]) => [
            () => ({ op: "add", kind: "island", polygon: rectangle(x, z, x + 200, z + 200) }),
            (map) => ({ op: "copy", things: [last(map, "islands")], move: near([100, 100]) }),
            (map) => ({ op: "join", things: [last(map, "islands", 2), last(map, "islands")] }),
            (map) => ({ op: "roughen", things: [last(map, "islands")], seed: below(1000), detail: 30 }),
            (map) => ({ op: "remove", things: [last(map, "islands")] }),
        ],
        (at) => [
            () => ({ op: "add", kind: "feature", featureKind: "switch", at, radius: 5 }),
            () => ({ op: "add", kind: "feature", featureKind: "barrier", at: near(at, 200), radius: 20 }),
            (map) => ({ op: "link", from: last(map, "features", 2), to: last(map, "features") }),
        ],
        () => [
            (map) => ({
                op: "insertVertex",
                ring: "/islands/0/polygon",
                after: 1,
                at: near(map.islands[0].polygon[1], 30),
            }),
            (map) => ({
                op: "moveVertices",
                vertices: [{ ring: "/islands/0/polygon", index: 0, to: near(map.islands[0].polygon[0]) }],
            }),
            () => ({ op: "removeVertices", vertices: [{ ring: "/islands/0/polygon", index: 2 }] }),
        ],
        () => [
            (map) => ({ op: "transform", things: [anyIsland(map)], move: near([0, 0]), turn: below(10) }),
            () => ({
                op: "set",
                pointer: "/islands/0/anchors/-",
                value: { edge: below(3), type: "Lighthous" },
            }),
            () => ({ op: "fix" }),
            () => ({ op: "positions" }),
        ],
        () => [() => ({ op: "format" })],
    ];
    return shuffled(stories).flatMap((story, i) => story(near([1000 * (i + 1), 0], 100)));
}
