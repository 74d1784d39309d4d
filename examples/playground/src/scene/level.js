// A .glb of Warren's, with its thousands of nodes gathered into a few hundred things to draw.
import { Box3, Group, InstancedMesh, Mesh, Texture } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

/** @import { Matrix4, Object3D } from "three" */

/** @typedef {{floor: number, ceiling: boolean, shut: number, open: number, marker: number}} Place The last three are -1 or an index. */
/** @typedef {{group: Group, tile: number, height: number, storey: number, bounds: Box3}} Level Each of the group's has a Place as its data. */

/** Tiles. What lies in one such square is left out together when it is out of sight. */
const patch = 16;

/**
 * @param {ArrayBuffer} glb
 * @returns {Promise<Level>}
 */
export async function readLevel(glb) {
  const { scene } = await new GLTFLoader().parseAsync(glb, "");
  scene.updateMatrixWorld();
  const { tile, height, storey } = scene.children[0].userData;
  /** @type {Map<string, {mesh: Mesh, place: Place, poses: Matrix4[]}>} */
  const batches = new Map();
  /** @type {(node: Object3D, above: Place) => void} */
  const visit = (node, above) => {
    const { warren, index, link, kind, collider, name } = node.userData;
    if (collider) return;
    const own = warren === "floor" ? { floor: index } : warren === "shut" || warren === "open" ? { [warren]: link }
      : warren === "marker" && ["key", "item", "start"].includes(kind) ? { marker: index } : name === "ceiling" ? { ceiling: true } : null;
    const place = own ? { ...above, ...own } : above;
    if (node instanceof Mesh) {
      const [x, , z] = node.matrixWorld.elements.slice(12).map((at) => Math.floor(at / tile / patch));
      const key = [node.geometry.id, node.material.uuid, x, z, ...Object.values(place)].join();
      if (!batches.has(key)) batches.set(key, { mesh: node, place, poses: [] });
      batches.get(key)?.poses.push(node.matrixWorld);
    }
    for (const child of node.children) visit(child, place);
  };
  visit(scene, { floor: 0, ceiling: false, shut: -1, open: -1, marker: -1 });
  const group = new Group();
  for (const { mesh, place, poses } of batches.values()) {
    const batch = new InstancedMesh(mesh.geometry, mesh.material, poses.length);
    poses.forEach((pose, index) => batch.setMatrixAt(index, pose));
    batch.userData = place;
    group.add(batch);
  }
  return { group, tile, height, storey, bounds: new Box3().setFromObject(group) };
}

/** @param {Level} level */
export function freeLevel({ group }) {
  for (const batch of /** @type {InstancedMesh[]} */ (group.children)) {
    const materials = [batch.material].flat();
    const textures = materials.flatMap(Object.values).filter((each) => each instanceof Texture);
    for (const each of [batch, batch.geometry, ...materials, ...textures]) each.dispose();
  }
}
