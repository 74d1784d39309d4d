// Remakes docs/images/3d.png. It needs pngquant. From the checkout, after .ci/checks/scenes:
//
//     WARREN=examples/run node build/run/scenes/picture.js docs/images/3d.png
import { execFileSync } from "node:child_process";
import { photograph } from "./camera.js";
import { generate, inFolder } from "./warren.js";

const { file } = generate("temple", "temple --rooms 14 --floors 2 --furnish --seed 7");
const output = inFolder("temple.png");
await photograph([{ file, eye: [36, 44, 80], look: [27, 0, 43], fov: 38, hide: "^ceiling" }], { output, width: 880, height: 480, background: 0x1b1d24 });
execFileSync("pngquant", ["--force", "--nofs", "--speed", "1", "--strip", "--output", process.argv[2], "160", output]);
