import { byId, notify, oncePerFrame } from "page/dom.mjs";
import { drawInstances } from "page/instances.mjs";
import { boxAround, centreOf, meet, spanOf } from "page/plane.mjs";
import { shade, WATER } from "page/shading.mjs";

const SKY = 0xb9d7ea;
/** Degrees. */
const FIELD_OF_VIEW = 45;
/** How far the camera stands for each metre that it shows from top to bottom. */
const DISTANCE_PER_METRE = 0.5 / Math.tan((FIELD_OF_VIEW / 360) * Math.PI);
/** The camera has stopped when it has been still for this long. */
const REST_MS = 250;
/** Radians. */
const KEY_TURN = Math.PI / 12;
/** @type {Record<string, [right: number, up: number, factor: number]>} */
const KEYS = {
    ArrowLeft: [-1, 0, 1],
    ArrowRight: [1, 0, 1],
    ArrowUp: [0, 1, 1],
    ArrowDown: [0, -1, 1],
    "+": [0, 0, 1 / 1.5],
    "=": [0, 0, 1 / 1.5],
    "-": [0, 0, 1.5],
};

/** @param {ArrayBuffer} glb */
async function landIn(glb) {
    const { scene, parser } = await new Promise((resolve, reject) =>
        new THREE.GLTFLoader().parse(glb, "", resolve, reject),
    );
    await drawInstances(scene, parser);
    const land = /** @type {import("three").Object3D} */ (scene);
    land.traverse((object) => object instanceof THREE.Mesh && shade(object));
    return land;
}

/**
 * Frees what the GPU holds of it.
 * @param {import("three").Object3D} land
 */
function release(land) {
    land.traverse((object) => {
        if (!(object instanceof THREE.Mesh)) return;
        object.geometry.dispose();
        for (const held of [object.material, ...Object.values(object.material)])
            if (held instanceof THREE.Material || held instanceof THREE.Texture) held.dispose();
    });
}

/** The baked GLB on a sea plane. Making one throws where the browser has no WebGL. */
export class Scene {
    #canvas = /** @type {HTMLCanvasElement} */ (byId("scene"));
    #renderer = new THREE.WebGLRenderer({ canvas: this.#canvas, antialias: true });
    #scene = new THREE.Scene();
    #camera = new THREE.PerspectiveCamera(FIELD_OF_VIEW);
    #controls = new THREE.OrbitControls(this.#camera, this.#canvas);
    #sea = new THREE.Mesh(
        new THREE.CircleBufferGeometry(1, 64).rotateX(-Math.PI / 2),
        new THREE.MeshBasicMaterial({
            color: WATER,
            depthWrite: false,
        }),
    );
    /** @type {import("three").Object3D} */
    #land = new THREE.Group();
    /** @type {ArrayBuffer | undefined} */
    #glb;
    /** The GLB of a left-handed map has x negated. */
    #mirror = 1;
    /** What the newest load asked for. @type {Box | undefined} */
    #asked;
    #restTimer = 0;
    #redraw = oncePerFrame(() => this.#draw());
    #loadScene;

    /** @param {(area: Box) => Promise<ArrayBuffer>} loadScene */
    constructor(loadScene) {
        this.#loadScene = loadScene;
        this.#renderer.gammaOutput = true;
        this.#renderer.gammaFactor = 2.2;
        this.#renderer.setClearColor(SKY);
        const sun = new THREE.DirectionalLight(0xfff4e0, 0.85);
        sun.position.set(0.6, 0.7, -0.35);
        // The land tints itself below the waterline, so the sea is only a backdrop, with no seam to flicker.
        this.#sea.renderOrder = -1;
        this.#scene.add(sun, new THREE.HemisphereLight(0xffffff, 0x30404c, 0.45), this.#sea);
        Object.assign(this.#controls, {
            maxPolarAngle: 0.49 * Math.PI,
            minDistance: 2,
            maxDistance: 5e6,
            enableKeys: false,
        });
        this.#controls.addEventListener("change", () => this.#follow());
        this.#canvas.addEventListener("keydown", (event) => this.#obey(event));
        new ResizeObserver(this.#redraw).observe(this.#canvas);
    }

    /**
     * Shows what is round the camera now, unless a newer load has begun by then. The camera stays as it is.
     * @param {boolean} isLeftHanded
     */
    async load(isLeftHanded) {
        const area = (this.#asked = this.#areaInView());
        this.#canvas.ariaBusy = "true";
        try {
            const glb = await this.#loadScene(area);
            if (area !== this.#asked || glb === this.#glb) return;
            const land = await landIn(glb);
            if (area !== this.#asked) return;
            const old = this.#land;
            [this.#glb, this.#land, this.#mirror] = [glb, land, isLeftHanded ? -1 : 1];
            this.#scene.remove(old).add(land);
            // In this order, the shaders that both use need no second compiling.
            this.#draw();
            release(old);
        } catch (error) {
            if (area === this.#asked) notify(`The 3D view failed: ${error}`);
        } finally {
            if (area === this.#asked) this.#canvas.ariaBusy = "false";
        }
    }

    /**
     * Looks at a place from the bottom of the chart.
     * @param {Point} centre
     * @param {number} metres From the top of the picture to its bottom.
     * @param {number} down Which way +z runs on the chart.
     */
    lookAt([x, z], metres, down) {
        this.#mirror = down;
        this.#controls.target.set(x * this.#mirror, 0, z);
        this.#camera.position
            .set(0, 1, this.#mirror)
            .setLength(metres * DISTANCE_PER_METRE)
            .add(this.#controls.target);
        this.#controls.update();
        this.#redraw();
    }

    #areaInView() {
        const { target } = this.#controls;
        const metres = this.#camera.position.distanceTo(target) / DISTANCE_PER_METRE;
        return boxAround([target.x * this.#mirror, target.z], metres);
    }

    #follow() {
        this.#redraw();
        clearTimeout(this.#restTimer);
        this.#restTimer = setTimeout(() => {
            if (!this.#canvas.hidden && this.#hasLeftLoadedArea()) this.load(this.#mirror < 0);
        }, REST_MS);
    }

    /** Coming much nearer counts too, since small islands may have been left out of a wide area. */
    #hasLeftLoadedArea() {
        if (!this.#asked) return false;
        const now = this.#areaInView();
        const growth = spanOf(now) / spanOf(this.#asked);
        return growth > 2 || growth < 1 / 4 || !meet(this.#asked, boxAround(centreOf(now), 0));
    }

    /** @param {KeyboardEvent} event */
    #obey(event) {
        if (!(event.key in KEYS) || event.ctrlKey || event.metaKey || event.altKey) return;
        event.preventDefault();
        const [right, up, factor] = KEYS[event.key];
        const { target } = this.#controls;
        const orbit = new THREE.Spherical().setFromVector3(this.#camera.position.clone().sub(target));
        if (event.shiftKey) {
            const step = new THREE.Vector3(right, 0, -up).multiplyScalar(orbit.radius / 8);
            target.add(step.applyAxisAngle(this.#camera.up, orbit.theta));
        } else {
            orbit.theta += right * KEY_TURN;
            orbit.phi -= (up * KEY_TURN) / 2;
        }
        orbit.radius *= factor;
        this.#camera.position.setFromSpherical(orbit.makeSafe()).add(target);
        this.#controls.update();
    }

    #draw() {
        const { clientWidth: width, clientHeight: height } = this.#canvas;
        if (width === 0) return;
        const distance = this.#camera.position.distanceTo(this.#controls.target);
        const far = distance * 200 + 20000;
        Object.assign(this.#camera, {
            aspect: width / height,
            near: distance / 20,
            far,
        }).updateProjectionMatrix();
        this.#sea.position.copy(this.#controls.target).setY(0);
        this.#sea.scale.setScalar(0.9 * far);
        if (
            this.#canvas.width !== Math.floor(width * devicePixelRatio) ||
            this.#canvas.height !== Math.floor(height * devicePixelRatio)
        ) {
            this.#renderer.setDrawingBufferSize(width, height, devicePixelRatio);
        }
        this.#renderer.render(this.#scene, this.#camera);
    }
}
