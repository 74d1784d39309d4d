// Runs the command line that WARREN names, in a folder that is removed at exit.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

const folder = mkdtempSync(join(tmpdir(), "warren-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const inFolder = (name) => join(folder, name);
export const warren = (...words) => execFileSync(process.env.WARREN, words, { stdio: "pipe" });

/** The plain kit's measures. */
export const plain = { tile: 2, height: 3, storey: 3.75 };

/** A dungeon as its saved `level`, and the `file` of its scene. */
export function generate(name, flags, ...sceneFlags) {
  const [saved, file] = [inFolder(`${name}.json`), inFolder(`${name}.glb`)];
  warren("generate", ...flags.split(" "), "-o", saved);
  warren("convert", saved, ...sceneFlags, "-o", file);
  return { level: JSON.parse(readFileSync(saved, "utf8")), file };
}

/** Each mesh that three.js finds in a file with no textures: its `corners`, and any kind of `collider`. */
export async function meshesOf(file) {
  const { scene } = await new GLTFLoader().parseAsync(new Uint8Array(readFileSync(file)).buffer, "");
  scene.updateMatrixWorld();
  const meshes = [];
  scene.traverse((node) => {
    if (!node.isMesh) return;
    const { index, attributes: { position } } = node.geometry;
    const corner = (_, i) => node.position.clone().fromBufferAttribute(position, index?.getX(i) ?? i).applyMatrix4(node.matrixWorld);
    meshes.push({ node, collider: node.userData.collider, corners: Array.from({ length: (index ?? position).count }, corner) });
  });
  return meshes;
}
