// For each NAME given, lists the docks of NAME.glb in NAME.docks, as "name x y z forwardX forwardZ".
import { readFileSync, writeFileSync } from "node:fs";

function docksOf(nodes, island) {
    const children = island.children.map((child) => nodes[child]);
    return children
        .filter((node) => node.extras?.type === "Dock")
        .map(({ name, translation, rotation: [, y, , w] = [0, 0, 0, 1] }) => {
            const position = translation.map((offset, axis) => offset + island.translation[axis]);
            return [name, ...position, 2 * w * y, 1 - 2 * y * y].join(" ");
        });
}

for (const name of process.argv.slice(2)) {
    const glb = readFileSync(`${name}.glb`);
    const { scenes, nodes } = JSON.parse(glb.toString("utf8", 20, 20 + glb.readUInt32LE(12)));
    const docks = scenes[0].nodes.flatMap((island) => docksOf(nodes, nodes[island]));
    writeFileSync(`${name}.docks`, docks.join("\n"));
}
