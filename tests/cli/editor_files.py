"""Small files of Tiled's and LDtk's, written as the editors write them."""

import json
import struct
import xml.etree.ElementTree as xml
import zlib
from pathlib import Path
from typing import Any

from test_cli import Case

Json = dict[str, Any]

TILED = ("tmx", "tmj")
TWO_ROOMS = ["#########", "#...#...#", "#...+...#", "#...#...#", "#########"]
CELL = ["###.###", "#.....#", "#.....#", ".......", "#.....#", "#.....#", "###.###"]
PAIR = {"rooms": [{"id": "a"}, {"id": "b"}], "links": [{"from": "a", "to": "b"}], "start": "a", "goals": ["b"]}


def png(width: int, height: int) -> bytes:
    """No two pixels are alike."""
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = b"".join(b"\0" + b"".join(bytes((x * 3 % 256, y * 5 % 256, 200)) for x in range(width)) for y in range(height))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)) +
            chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))


def numbers(rows: list[str]) -> list[int]:
    return [" #.+abcdefgh".index(c) for row in rows for c in row]


def value(name: str, kind: str, given: Any, custom: str = "") -> Json:
    """A class is given as a list of its members, and a list as one of its items."""
    return {"name": name, "type": kind, "value": given} | ({"propertytype": custom} if custom else {})


def text(name: str, given: str) -> Json:
    return value(name, "string", given)


def thing(kind: str, x: int, y: int, *properties: Json, **more: Any) -> Json:
    return {"type": kind, "x": x * 16, "y": y * 16, "width": 16, "height": 16, "properties": list(properties)} | more


def tile_layer(rows: list[str], name: str = "ground", **more: Any) -> Json:
    return {"type": "tilelayer", "name": name, "width": len(rows[0]), "height": len(rows), "data": numbers(rows)} | more


def tileset(**more: Any) -> Json:
    tiles = [{"id": i, "type": name} for i, name in enumerate(("wall", "floor", "door"))]
    return {"firstgid": 1, "name": "t", "tilewidth": 16, "tileheight": 16, "tilecount": 4, "columns": 4,
            "image": "t.png", "imagewidth": 64, "imageheight": 16, "tiles": tiles} | more


def tiled_map(rows: list[str], *objects: Json, above: tuple[Json, ...] = (), **more: Any) -> Json:
    things = {"type": "objectgroup", "name": "things", "objects": [{"id": i + 1} | each for i, each in enumerate(objects)]}
    return {"type": "map", "orientation": "orthogonal", "width": len(rows[0]), "height": len(rows), "tilewidth": 16,
            "tileheight": 16, "tilesets": [tileset()], "layers": [tile_layer(rows), *above, things]} | more


def as_tmj(part: Any) -> Any:
    """JSON keeps no types within a class."""
    if isinstance(part, list):
        return [as_tmj(each) for each in part]
    if not isinstance(part, dict):
        return part
    if part.get("type") == "class" and "value" in part:
        return part | {"value": {member["name"]: as_tmj(member)["value"] for member in part["value"]}}
    return {key: as_tmj(each) for key, each in part.items()}


def as_tmx(tag: str, part: Json) -> xml.Element:
    own = dict(part)
    if tag in ("map", "layers"):
        tag = own.pop("type").replace("tilelayer", "layer")
    element = xml.Element(tag)
    if tag in ("property", "item") and own["type"] in ("class", "list"):
        own["properties" if own["type"] == "class" else "items"] = own.pop("value")
    if "image" in own:
        xml.SubElement(element, "image", source=own.pop("image"), width=str(own.pop("imagewidth")), height=str(own.pop("imageheight")))
    inner = {"tilesets": "tileset", "tiles": "tile", "layers": "layers", "objects": "object", "items": "item"}
    for key, each in own.items():
        if key in inner:
            element.extend(as_tmx(inner[key], entry) for entry in each)
        elif key in ("properties", "animation"):
            xml.SubElement(element, key).extend(as_tmx("frame" if key == "animation" else "property", entry) for entry in each)
        elif key == "data":
            xml.SubElement(element, key, encoding="csv").text = ",".join(map(str, each))
        elif key in ("polygon", "polyline"):
            xml.SubElement(element, key, points=" ".join(f"{at['x']},{at['y']}" for at in each))
        elif key in ("point", "ellipse"):
            xml.SubElement(element, key)
        elif isinstance(each, dict):
            element.append(as_tmx(key, each))
        else:
            element.set(key, each if isinstance(each, str) else json.dumps(each))
    return element


def field(name: str, kind: str, given: Any) -> Json:
    return {"__identifier": name, "__type": kind, "__value": given}


def entity(kind: str, x: int, y: int, *fields: Json, **more: Any) -> Json:
    return {"__identifier": kind, "iid": f"{kind}-{x}-{y}", "__pivot": [0, 0], "px": [x * 16, y * 16], "width": 16,
            "height": 16, "fieldInstances": list(fields)} | more


def ldtk_level(rows: list[str], *entities: Json, above: tuple[Json, ...] = (), **more: Any) -> Json:
    ground = {"__identifier": "Ground", "__type": "IntGrid", "layerDefUid": 1, "__cWid": len(rows[0]), "__cHei": len(rows),
              "intGridCsv": numbers(rows)}
    things = {"__identifier": "Things", "__type": "Entities", "entityInstances": list(entities)}
    return {"identifier": "Crypt", "worldX": 0, "worldY": 0, "worldDepth": 0, "pxWid": 16 * len(rows[0]),
            "pxHei": 16 * len(rows), "layerInstances": [things, *above, ground]} | more


def ldtk_project(*levels: Json, tilesets: tuple[Json, ...] = ()) -> Json:
    values = [{"value": i + 1, "identifier": name} for i, name in enumerate(("wall", "floor", "door"))]
    ground = {"identifier": "Ground", "__type": "IntGrid", "uid": 1, "gridSize": 16, "intGridValues": values}
    return {"jsonVersion": "1.5.3", "defaultGridSize": 16, "worldLayout": "Free", "levels": list(levels),
            "defs": {"tilesets": list(tilesets), "layers": [ground]}}


class Files(Case):
    def write(self, name: str, content: Any) -> Path:
        """The extension picks the form."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, dict) and path.suffix in (".tmx", ".tsx", ".tx"):
            content = xml.tostring(as_tmx({".tmx": "map", ".tsx": "tileset", ".tx": "template"}[path.suffix], content))
        if isinstance(content, (dict, list)):
            content = json.dumps(as_tmj(content) if path.suffix in (".tmj", ".tsj", ".tj") else content)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path
