import { byId, oncePerFrame } from "page/dom.mjs";
import { drawInstances } from "page/instances.mjs";

const SKY = 0xb9d7ea;
const WATER = new THREE.Color(0x1f6289).convertSRGBToLinear();
/** Degrees. */
const FIELD_OF_VIEW = 45;
/** How far the camera stands for each metre that it shows from top to bottom. */
const DISTANCE_PER_METRE = 0.5 / Math.tan((FIELD_OF_VIEW / 360) * Math.PI);

/**
 * Makes a lit material take the water's colour below the waterline: by 70% at once, and wholly in the deep.
 * @param {import("three").Shader} shader
 */
function fadeUnderWater(shader) {
    const next = "#include <tonemapping_fragment>";
    shader.fragmentShader = shader.fragmentShader.replace(
        next,
        `float seaDepth = dot(viewMatrix[1].xyz, vViewPosition) - cameraPosition.y;
        if (seaDepth > 0.05)
            gl_FragColor.rgb = mix(vec3(${WATER.toArray()}), gl_FragColor.rgb, 0.3 * exp(-seaDepth / 5.0));
        ${next}`,
    );
}

/**
 * Frees what the GPU holds of a mesh.
 * @param {import("three").Mesh} mesh
 */
function release({ geometry, material }) {
    geometry.dispose();
    for (const value of Object.values(material)) if (value instanceof THREE.Texture) value.dispose();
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
    mirror = 1;
    #redraw = oncePerFrame(() => this.#draw());

    constructor() {
        this.#renderer.gammaOutput = true;
        this.#renderer.gammaFactor = 2.2;
        this.#renderer.setClearColor(SKY);
        const sun = new THREE.DirectionalLight(0xfff4e0, 0.85);
        sun.position.set(0.6, 0.7, -0.35);
        // The land tints itself below the waterline, so the sea is only a backdrop, with no seam to flicker.
        this.#sea.renderOrder = -1;
        this.#scene.add(sun, new THREE.HemisphereLight(0xffffff, 0x30404c, 0.45), this.#sea);
        Object.assign(this.#controls, { maxPolarAngle: 0.49 * Math.PI, minDistance: 2, maxDistance: 5e6 });
        this.#controls.addEventListener("change", this.#redraw);
        new ResizeObserver(this.#redraw).observe(this.#canvas);
    }

    /**
     * The camera stays as it is.
     * @param {ArrayBuffer} glb
     * @param {boolean} isLeftHanded
     */
    async show(glb, isLeftHanded) {
        this.mirror = isLeftHanded ? -1 : 1;
        if (glb === this.#glb) return;
        this.#glb = glb;
        this.#canvas.ariaBusy = "true";
        const { scene, parser } = await new Promise((resolve, reject) =>
            new THREE.GLTFLoader().parse(glb, "", resolve, reject),
        );
        await drawInstances(scene, parser);
        if (glb !== this.#glb) return;
        scene.traverse((/** @type {import("three").Object3D} */ object) => {
            if (object instanceof THREE.Mesh && object.material instanceof THREE.MeshStandardMaterial)
                object.material.onBeforeCompile = fadeUnderWater;
        });
        this.#land.traverse((object) => object instanceof THREE.Mesh && release(object));
        this.#scene.remove(this.#land).add(scene);
        this.#land = scene;
        this.#draw();
        this.#canvas.ariaBusy = "false";
    }

    /**
     * Looks at a place from the bottom of the chart.
     * @param {Point} centre
     * @param {number} metres From the top of the picture to its bottom.
     */
    lookAt([x, z], metres) {
        this.#controls.target.set(x * this.mirror, 0, z);
        this.#camera.position
            .set(0, 1, this.mirror)
            .setLength(metres * DISTANCE_PER_METRE)
            .add(this.#controls.target);
        this.#controls.update();
        this.#redraw();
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
