class_name WarrenScene
extends Node3D
## Builds a dungeon in 3D from a kit, with its collision. Every link is shut until [method set_open]
## opens it; a [WarrenRules] does that as the locks allow.

signal built

## With one, the scene is built when the node is ready.
@export var config: WarrenConfig
## A number or any text.
@export var level_seed: String = "7"
## A kit's file, in the project or outside it. If it is unset, the plain kit is used.
@export_file("*.json") var kit: String = ""

## Null until it is built.
var dungeon: WarrenDungeon
## What [method WarrenDungeon.scene] gave.
var plan: Dictionary = {}
## By floor. Each has the solids that never change, and a [MultiMeshInstance3D] for each mesh.
var floors: Array[StaticBody3D] = []
## By link: what is there only while it is shut.
var links: Array[StaticBody3D] = []
## By marker, at the middle of its footprint. Each has its record as the metadata [code]warren[/code], as links do.
var markers: Array[StaticBody3D] = []

var _level: Node3D
var _bridges := {}


func _ready() -> void:
	if config:
		generate()


## Builds what [member config] makes of [member level_seed].
func generate() -> bool:
	if config == null:
		Warren.fail("give the WarrenScene a WarrenConfig")
		return false
	var made := config.generate(level_seed)
	return made != null and build(made)


## Builds any dungeon. If that fails, the old scene stays.
func build(from: WarrenDungeon) -> bool:
	if from == null:
		Warren.fail("expected a dungeon")
		return false
	var text := FileAccess.get_file_as_string(kit) if kit else ""
	if kit and text.is_empty():
		Warren.fail("the kit %s is missing or empty" % kit)
		return false
	var next := from.scene(text)
	if next.is_empty():
		return false
	var meshes := WarrenMeshes.new(kit.get_base_dir()).load_all(next["meshes"])
	if meshes.size() != len(next["meshes"]):
		return false
	if _level:
		remove_child(_level)
		_level.queue_free()
	dungeon = from
	plan = next
	_add_nodes()
	_add_meshes(meshes)
	for solid: Dictionary in plan["solids"]:
		_add_solid(solid)
	for link: int in links.size():
		set_open(link, false)
	add_child(_level)
	built.emit()
	return true


## Takes away a link's door, gate, hatch or secret wall, and lays its bridge; or puts them back.
func set_open(link: int, open: bool) -> void:
	_set_present(links[link], not open)
	if _bridges.has(link):
		_set_present(_bridges[link], open)


func is_open(link: int) -> bool:
	return not links[link].visible


## Hides a marker and lets bodies through it, or puts it back.
func set_taken(marker: int, taken: bool) -> void:
	_set_present(markers[marker], not taken)


## The middle of a tile, on its floor, in this node's space.
func position_of(x: int, y: int, floor_index: int) -> Vector3:
	return Vector3((x + 0.5) * plan["tile"], -floor_index * plan["storey"], (y + 0.5) * plan["tile"])


## The x, y and floor of the tile that feet at this place stand on.
func tile_at(place: Vector3) -> Vector3i:
	return Vector3i(floori(place.x / plan["tile"]), floori(place.z / plan["tile"]), roundi(-place.y / plan["storey"]))


static func _set_present(body: StaticBody3D, present: bool) -> void:
	body.visible = present
	body.collision_layer = 1 if present else 0


func _body(title: String, record: Dictionary = {}) -> StaticBody3D:
	var body := StaticBody3D.new()
	body.name = title
	if record:
		body.set_meta("warren", record)
	_level.add_child(body)
	return body


func _add_nodes() -> void:
	_level = Node3D.new()
	_level.name = "Level"
	floors = []
	links = []
	markers = []
	_bridges = {}
	for id: int in dungeon.floors.size():
		floors.append(_body("Floor%d" % id))
	for id: int in dungeon.links.size():
		links.append(_body("Link%d" % id, dungeon.links[id]))
	for id: int in dungeon.markers.size():
		markers.append(_body("Marker%d" % id, dungeon.markers[id]))
	for piece: Dictionary in plan["pieces"]:
		var link := int(piece["link"])
		if piece["marker"] >= 0:
			markers[int(piece["marker"])].position = Warren.vector_of(piece["origin"])
		elif piece["leaf"]:
			links[link].position = Warren.vector_of(piece["origin"])
		elif piece["role"] == "bridge" and link >= 0 and not _bridges.has(link):
			_bridges[link] = _body("Bridge%d" % link)


# Null for a piece that never changes.
func _holder_of(piece: Dictionary) -> Node3D:
	if piece["marker"] >= 0:
		return markers[int(piece["marker"])]
	if piece["leaf"]:
		return links[int(piece["link"])]
	return _bridges.get(int(piece["link"])) if piece["role"] == "bridge" else null


func _add_meshes(meshes: Array[Array]) -> void:
	var batches := {}  # By floor and mesh.
	for placement: Dictionary in plan["placements"]:
		var piece: Dictionary = plan["pieces"][int(placement["piece"])]
		var mesh := int(placement["mesh"])
		var turned := Basis(Vector3.UP, -PI / 2 * placement["turn"]) * Basis.from_scale(Warren.vector_of(placement["scale"]))
		var pose := Transform3D(turned, Warren.vector_of(placement["at"]))
		var holder := _holder_of(piece)
		if holder == null:
			var batch: Array = batches.get_or_add(Vector2i(int(piece["floor"]), mesh), [])
			batch.append(pose)
			continue
		for part: WarrenMeshes.Part in meshes[mesh]:
			var drawn := MeshInstance3D.new()
			drawn.mesh = part.mesh
			drawn.transform = (pose * part.pose).translated(-holder.position)
			holder.add_child(drawn)
	for key: Vector2i in batches:
		for part: WarrenMeshes.Part in meshes[key.y]:
			floors[key.x].add_child(_many(part, batches[key]))


static func _many(part: WarrenMeshes.Part, poses: Array) -> MultiMeshInstance3D:
	var numbers := PackedFloat32Array()
	for pose: Transform3D in poses:
		var whole := pose * part.pose
		for row: int in 3:
			numbers.append_array([whole.basis.x[row], whole.basis.y[row], whole.basis.z[row], whole.origin[row]])
	var drawn := MultiMeshInstance3D.new()
	drawn.multimesh = MultiMesh.new()
	drawn.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	drawn.multimesh.mesh = part.mesh
	drawn.multimesh.instance_count = poses.size()
	drawn.multimesh.buffer = numbers
	return drawn


func _add_solid(solid: Dictionary) -> void:
	var body := floors[int(solid["floor"])]
	if solid["marker"] >= 0:
		body = markers[int(solid["marker"])]
	elif solid["kind"] in ["door", "hatch"]:
		body = links[int(solid["link"])]
	var least := Warren.vector_of(solid["least"])
	var size := Warren.vector_of(solid["most"]) - least
	var shape := CollisionShape3D.new()
	shape.position = least + size / 2 - body.position
	if solid["kind"] == "ramp":
		shape.shape = _wedge(size, solid["turn"])
	else:
		var box := BoxShape3D.new()
		box.size = size
		shape.shape = box
	body.add_child(shape)


static func _wedge(size: Vector3, turn: int) -> Shape3D:
	var points := PackedVector3Array()
	for x: int in [-1, 1]:
		for corner: Vector3 in [Vector3(x, -1, 1), Vector3(x, -1, -1), Vector3(x, 1, -1)]:
			points.append(corner.rotated(Vector3.UP, -PI / 2 * turn).round() * size / 2)
	var wedge := ConvexPolygonShape3D.new()
	wedge.points = points
	return wedge
