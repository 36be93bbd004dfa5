// Tours the sample game, which scripts/play has set up, and follows docs/tutorial.md.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readPage } from "../../../manual/page.mjs";
import { project, Reader } from "../../../manual/reader.mjs";
import { godot, Project, run, samples, strict, work } from "../project.mjs";

test("each part of the game answers keys and clicks, with GDScript's warnings as errors", () => {
    const game = new Project("tour");
    cpSync(join(samples, "game"), game.folder, { recursive: true, preserveTimestamps: true });
    cpSync(join(import.meta.dirname, "tour.gd"), game.path("tour.gd"));
    game.write("override.cfg", strict);
    const words = ["--path", game.folder, "--fixed-fps", "60", "--script", "tour.gd"];
    assert.match(run(godot, words, { XDG_DATA_HOME: join(work, "data") }), /^finished$/m);
});

test("the tutorial ends with a ship that sails", (context) => {
    const reader = new Reader();
    context.after(() => reader.leave());
    const [build, ...blocks] = readPage(join(project, "docs/tutorial.md")).blocks;
    const paths = reader.run(`(cd "$LANDBAKE_SOURCE"\n${build.text}\ndeclare -p ADDONS; command -v godot)`);
    assert.equal(paths.status, 0, paths.output);
    const [addons, launcher] = paths.output.trimEnd().split("\n").slice(-2);
    // With no window, a script holds the up arrow in the player's place.
    const helmsman = join(import.meta.dirname, "helmsman.gd");
    const withNoWindow = `godot() { "${launcher}" --headless "$@" $([ $# = 2 ] && echo --fixed-fps 60 -s "${helmsman}"); }`;
    let said = "";
    for (const { file, text } of blocks) {
        if (file) reader.write(file, text);
        else {
            const { status, output } = reader.run(`${addons}\n${withNoWindow}\n${text}`);
            assert.equal(status, 0, (said = output));
            assert.doesNotMatch(output, /ERROR|WARNING/);
        }
    }
    assert(Number(/^sailed (\d+) m$/m.exec(said)?.[1]) > 40, said);
});
