// The preview: a viewer of what its own file holds.
import { follow, handOver, isMessenger, ownContents } from "page/follow.mjs";
import { Viewer } from "page/viewer.mjs";

/**
 * Reads what `dataElement` in page/preview_page.cpp wrote.
 * @param {string} lines
 */
async function inflated(lines) {
    const pieces = lines.split("\n").map((line) => {
        const text = atob(line);
        const bytes = new Uint8Array(text.length);
        for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
        return new Response(
            new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")),
        ).blob();
    });
    return new Blob(await Promise.all(pieces));
}

function openPreview() {
    let glb = "";
    /** Inflated when the 3D view first asks. @type {Promise<ArrayBuffer> | undefined} */
    let scene;
    const viewer = new Viewer({
        loadScene: () => (scene ??= inflated(glb).then((blob) => blob.arrayBuffer())),
    });
    follow(ownContents(), async (contents) => {
        /** @type {ChartData} */
        const data = JSON.parse(await (await inflated(contents.chartData)).text());
        viewer.show(data);
        if (!data.isRead || contents.glb === glb) return;
        [glb, scene] = [contents.glb, undefined];
        viewer.refreshScene();
    });
}

if (isMessenger) handOver();
else openPreview();
