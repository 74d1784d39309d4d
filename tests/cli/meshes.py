"""Makes tiny glTF files, and reads the scenes that the command line writes."""

import json
import struct
import zlib

from test_cli import Case

# Corners are numbered by bits: 1 east, 2 up, 4 south.
BOX = (0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5)


def png(shade):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    head = struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", head) + chunk(b"IDAT", zlib.compress(bytes([0, shade]))) + chunk(b"IEND", b"")


def box(least=(-1, -1, -1), most=(1, 0, 1), texture=None):
    """The JSON and the buffer of a box, whose positions and texture coordinates are interleaved."""
    corners = [[(most if corner >> axis & 1 else least)[axis] for axis in range(3)] for corner in range(8)]
    data = b"".join(struct.pack("<5f", *corner, 0, 0) for corner in corners) + struct.pack("<36H", *BOX)
    primitive = {"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "indices": 2}
    gltf = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"name": "box", "mesh": 0}],
        "meshes": [{"primitives": [primitive]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 8, "min": least, "max": most},
            {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "type": "VEC2", "count": 8},
            {"bufferView": 1, "componentType": 5123, "type": "SCALAR", "count": 36},
        ],
        "bufferViews": [{"buffer": 0, "byteLength": 160, "byteStride": 20}, {"buffer": 0, "byteOffset": 160, "byteLength": 72}],
        "buffers": [{"byteLength": len(data)}],
    }
    if texture:
        primitive["material"] = 0
        gltf["materials"] = [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}]
        gltf["textures"] = [{"source": 0}]
        gltf["images"] = [{"uri": texture}]
    return gltf, data


def glb(gltf, data):
    text = json.dumps(gltf).encode()
    text += b" " * (-len(text) % 4)
    body = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(data), b"BIN") + data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body


class Scene:
    def __init__(self, whole):
        magic, version, length, text = struct.unpack_from("<4sIII", whole)
        assert (magic, version, length) == (b"glTF", 2, len(whole))
        self.gltf = json.loads(whole[20:20 + text])
        self.data = whole[28 + text:]
        self.nodes = self.gltf["nodes"]
        self.named = {node["name"]: node for node in self.nodes}
        for node in self.nodes:
            node["below"] = [self.nodes[child] for child in node.get("children", [])]
            for child in node["below"]:
                child["above"] = node

    def having(self, key, value=None):
        return [node for node in self.nodes if key in node.get("extras", {}) and value in (None, node["extras"][key])]

    def view(self, index):
        view = self.gltf["bufferViews"][index]
        return self.data[view.get("byteOffset", 0):][:view["byteLength"]]

    def numbers(self, index):
        accessor = self.gltf["accessors"][index]
        form = {5123: "H", 5125: "I", 5126: "f"}[accessor["componentType"]] * {"SCALAR": 1, "VEC3": 3}[accessor["type"]]
        return list(struct.iter_unpack("<" + form, self.view(accessor["bufferView"])))

    @staticmethod
    def placed(node, point=(0, 0, 0)):
        """A point of the node's, in the scene. Its turns must be about Y."""
        while node:
            x, y, z = (part * scale for part, scale in zip(point, node.get("scale", (1, 1, 1))))
            _, s, _, c = node.get("rotation", (0, 0, 0, 1))
            turned = ((c * c - s * s) * x + 2 * s * c * z, y, (c * c - s * s) * z - 2 * s * c * x)
            point = [part + shift for part, shift in zip(turned, node.get("translation", (0, 0, 0)))]
            node = node.get("above")
        return tuple(round(part, 3) for part in point)

    def triangles(self, node):
        """Those of the node and all under it, in the scene."""
        found = [each for child in node["below"] for each in self.triangles(child)]
        for primitive in self.gltf["meshes"][node["mesh"]]["primitives"] if "mesh" in node else []:
            points = [self.placed(node, point) for point in self.numbers(primitive["attributes"]["POSITION"])]
            if "indices" in primitive:
                points = [points[index] for index, in self.numbers(primitive["indices"])]
            found += zip(points[::3], points[1::3], points[2::3])
        return found

    def bounds(self, node):
        axes = list(zip(*(point for triangle in self.triangles(node) for point in triangle)))
        return tuple(map(min, axes)), tuple(map(max, axes))


class KitCase(Case):
    def file(self, name, content):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return str(path)

    def kit(self, **fields):
        return self.file("kit.json", {"tile": 2, "height": 4, "walls": "edge", "otherwise": "plain", **fields})

    def scene(self, *arguments, **more):
        self.output(*arguments, "-o", str(self.folder / "out.glb"), **more)
        return Scene((self.folder / "out.glb").read_bytes())
