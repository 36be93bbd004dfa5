// The preview: a viewer of what its own file holds.
import { follow, handOver, isMessenger, ownContents } from "page/follow.mjs";
import { Viewer } from "page/viewer.mjs";

function openPreview() {
    let contents = ownContents();
    const viewer = new Viewer({
        loadScene: async () => (await fetch(`data:;base64,${contents.glb}`)).arrayBuffer(),
    });
    viewer.show(JSON.parse(contents.chartData));
    follow(contents.revision, (changed) => {
        contents = changed;
        /** @type {ChartData} */
        const data = JSON.parse(contents.chartData);
        viewer.show(data);
        if (data.isRead) viewer.refreshScene();
    });
}

if (isMessenger) handOver();
else openPreview();
