// three.js draws .glb files in headless Chromium, with no graphics card.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import puppeteer from "puppeteer-core";

const three = new URL("..", import.meta.resolve("three"));
const blank = '<script type="importmap">{"imports": {"three": "/build/three.module.js"}}</script>';

// Runs in the page.
async function draw(shots, { width, height, columns, background }) {
  const T = await import("three");
  const { GLTFLoader } = await import("/examples/jsm/loaders/GLTFLoader.js");
  const renderer = (window.renderer ??= new T.WebGLRenderer({ antialias: true, preserveDrawingBuffer: true }));
  renderer.setSize(width, height);
  const sheet = Object.assign(document.createElement("canvas"), { width: width * columns, height: height * Math.ceil(shots.length / columns) });
  const pen = sheet.getContext("2d");
  const loaded = new Map();
  const seen = [];
  for (const [index, { file, eye, look, fov = 70, between, hide }] of shots.entries()) {
    if (!loaded.has(file)) loaded.set(file, (await new GLTFLoader().loadAsync(`/shot/${index}`)).scene);
    const scene = new T.Scene().add(loaded.get(file), new T.HemisphereLight(0xfff4e4, 0x9a9aa8, 2.1));
    scene.background = new T.Color(background);
    scene.add(new T.DirectionalLight(0xfff0dc, 2).translateX(-1).translateY(1).translateZ(0.6));
    let textured = 0;
    scene.traverse((node) => {
      node.visible = !node.userData.collider && !(hide && new RegExp(hide).test(node.name));
      if (node.material?.map?.image?.width > 0) ++textured;
    });
    renderer.clippingPlanes = between ? [new T.Plane(new T.Vector3(0, 1, 0), -between[0]), new T.Plane(new T.Vector3(0, -1, 0), between[1])] : [];
    const reach = new T.Vector3(...eye).distanceTo(new T.Vector3(...look));
    const camera = new T.PerspectiveCamera(fov, width / height, reach / 50, reach * 5 + 400);
    camera.position.set(...eye);
    camera.lookAt(...look);
    renderer.render(scene, camera);
    const corner = [(index % columns) * width, Math.floor(index / columns) * height];
    pen.drawImage(renderer.domElement, ...corner);
    const { data } = pen.getImageData(...corner, width, height);
    let empty = 0;
    for (let i = 0; i < data.length; i += 4) empty += ((data[i] << 16) | (data[i + 1] << 8) | data[i + 2]) === background;
    seen.push({ empty, textured, triangles: renderer.info.render.triangles });
  }
  return { seen, png: sheet.toDataURL().split(",")[1] };
}

/**
 * Draws the shots side by side, into the PNG `output` if there is one. A shot is a `file`, an `eye`
 * and a point to `look` at; and may have a `fov`, two heights to show what is `between`, and a
 * pattern of names to `hide`. Gives, for each, the pixels left `empty`, the `triangles` drawn and
 * the meshes that are `textured`. Whatever three.js complains of is thrown.
 */
export async function photograph(shots, { output, width = 480, height = 300, columns = 1, background = 0xff00ff } = {}) {
  const server = createServer(({ url }, response) => {
    const shot = url.match(/^\/shot\/(\d+)$/);
    const script = url.endsWith(".js");
    response.setHeader("Content-Type", script ? "text/javascript" : "text/html");
    response.end(shot ? readFileSync(shots[shot[1]].file) : script ? readFileSync(new URL(`.${url}`, three)) : blank);
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const browser = await puppeteer.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-component-update", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    protocolTimeout: 900_000,
  });
  try {
    const page = await browser.newPage();
    const complaints = [];
    page.on("console", (message) => message.text().startsWith("THREE.") && !message.text().includes("KHR_parallel") && complaints.push(message.text()));
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    const { seen, png } = await page.evaluate(draw, shots, { width, height, columns, background });
    if (complaints.length > 0) throw new Error(complaints.join("\n"));
    if (output) writeFileSync(output, png, "base64");
    return seen;
  } finally {
    await browser.close();
    server.close();
  }
}
