// Draws a level with three.js, in a worker, so that no scene holds up input. It draws only while something changes.
import { Color, DirectionalLight, Fog, HemisphereLight, PerspectiveCamera, PointLight, Scene, Vector3, WebGLRenderer } from "three";
import { freeLevel, readLevel } from "./level.js";

/** @import { Walk } from "../protocol.js" */
/** @import { Level, Place } from "./level.js" */

/** @typedef {{yaw: number, pitch: number, zoom: number, x: number, z: number}} Orbit `x` and `z` are from the middle, in half the level's length. */
/** @typedef {{width: number, height: number, ratio: number, orbit: Orbit, floor: number, walk: (Walk & {heading: number, tilt: number}) | null}} Showing */
/** @typedef {{serial: number, error: string}} Drawn The serial is -1 if nothing can be drawn at all. */

const night = new Color("#12141c");
const fog = new Fog(night);
const camera = new PerspectiveCamera();
const sky = new HemisphereLight("#ffffff", "#6a6280");
const sun = new DirectionalLight("#fff1d6");
const lamp = new PointLight("#ffd9a0", 0, 0, 1);
const scene = Object.assign(new Scene().add(sky, sun, lamp), { background: night, fog });
sun.position.set(-1, 3, 2);

/** @type {WebGLRenderer | undefined} */ let renderer;
/** @type {Level | undefined} */ let level;
/** @type {Showing | undefined} */ let showing;
/** @type {{at: Vector3, heading: number, time: number} | null} The walker's, on its way to where it should be. */ let eye = null;
let latest = 0;
/** Of a level that has not yet been drawn. */ let owed = 0;
let asked = false;

/** @type {(level: Level, showing: Showing) => void} */
function orbit({ bounds, storey }, { orbit: { yaw, pitch, zoom, x, z }, floor }) {
  const size = bounds.getSize(new Vector3());
  const half = Math.max(size.x, size.z) / 2;
  const target = bounds.getCenter(new Vector3()).add(new Vector3(x * half, 0, z * half)).setY(-floor * storey);
  const distance = (Math.hypot(size.x, size.z) * 1.45) / Math.min(1.25, camera.aspect) / zoom + storey;
  camera.position.setFromSphericalCoords(distance, Math.PI / 2 - pitch, yaw).add(target);
  camera.lookAt(target);
  Object.assign(camera, { fov: 40, near: distance / 20, far: distance + half * 4 });
  Object.assign(fog, { near: camera.far, far: camera.far * 2 });
  [sky.intensity, sun.intensity, lamp.intensity] = [2.1, 2.2, 0];
  eye = null;
}

/**
 * @param {Level} level
 * @param {NonNullable<Showing["walk"]>} walk
 * @returns {boolean} Whether the eye is still on its way.
 */
function stand({ tile, height, storey }, { status, heading, tilt }) {
  const at = new Vector3((status.x + 0.5) * tile, height * 0.5 - status.floor * storey, (status.y + 0.5) * tile);
  const time = performance.now();
  if (!eye || eye.at.distanceTo(at) > 4 * tile || eye.at.y !== at.y) eye = { at: at.clone(), heading, time };
  const moving = eye.at.distanceTo(at) > tile / 100 || Math.abs(eye.heading - heading) > 0.005;
  const share = moving ? 1 - Math.exp(-(eye.time ? time - eye.time : 16) / 70) : 1;
  eye = { at: eye.at.lerp(at, share).setY(at.y), heading: eye.heading + (heading - eye.heading) * share, time: moving ? time : 0 };
  camera.position.copy(eye.at);
  camera.rotation.set(tilt - 0.12, -eye.heading, 0, "YXZ");
  Object.assign(camera, { fov: 72, near: tile / 20, far: tile * 20 });
  Object.assign(fog, { near: tile * 2, far: camera.far });
  lamp.position.copy(eye.at);
  [sky.intensity, sun.intensity, lamp.intensity] = [1.4, 0.7, tile * 3.5];
  return moving;
}

function draw() {
  asked = false;
  if (!renderer || !level || !showing) return;
  const { width, height, ratio, floor, walk } = showing;
  if (renderer.domElement.width !== Math.floor(width * ratio) || renderer.domElement.height !== Math.floor(height * ratio)) renderer.setDrawingBufferSize(width, height, ratio);
  camera.aspect = width / height;
  if (!walk) orbit(level, showing);
  else if (stand(level, walk)) drawSoon();
  camera.updateProjectionMatrix();
  for (const batch of level.group.children) {
    const place = /** @type {Place} */ (batch.userData);
    const present = !walk?.open.includes(place.shut) && (place.open < 0 || walk?.open.includes(place.open)) && !walk?.taken.includes(place.marker);
    batch.visible = Boolean(present) && (walk ? Math.abs(place.floor - walk.status.floor) <= 1 : place.floor === floor && !place.ceiling);
  }
  renderer.render(scene, camera);
  if (owed) postMessage({ serial: owed, error: "" });
  owed = 0;
}

function drawSoon() {
  if (!asked) requestAnimationFrame(draw);
  asked = true;
}

onmessage = async ({ data }) => {
  const serial = data.serial ?? -1;
  try {
    if (data.canvas) renderer = new WebGLRenderer({ canvas: data.canvas, antialias: true });
    showing = data.showing ?? showing;
    if (data.glb) {
      latest = serial;
      const read = await readLevel(data.glb);
      if (serial !== latest) return;
      if (level) freeLevel(level);
      level?.group.removeFromParent();
      scene.add((level = read).group);
      owed = serial;
    }
    drawSoon();
  } catch (error) {
    postMessage({ serial, error: `The scene cannot be shown: ${/** @type {Error} */ (error).message}` });
  }
};
