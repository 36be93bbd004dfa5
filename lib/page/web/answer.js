// A page on disk may not fetch its own file, but it may load it in a frame (see follow.mjs). This runs first in
// that frame, and stops the load when the file is as it was.
if (window !== parent && location.hash.startsWith("#since=")) {
    const revision = document.querySelector("meta[name=revision]")?.getAttribute("content");
    if (location.hash === `#since=${revision}`) {
        parent.postMessage({ modified: document.lastModified }, "*");
        stop();
    }
}
