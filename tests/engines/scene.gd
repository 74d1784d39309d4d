extends SceneTree
## Checks the 3D scene: its meshes, a kit's files, and that a body can win the demo but not pass a lock.
## The argument, if any, is a .glb that the command line wrote.

const Player := preload("res://demo/player.gd")
const STEP := 1.0 / 60
const SIDES: Array[Vector2i] = [Vector2i.UP, Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT]

var _failed := false
var _scene: WarrenScene
var _rules: WarrenRules
var _player: Player


func _holds(fact: bool) -> bool:
	_failed = _failed or not fact
	if not fact:
		printerr("it does not hold: ", get_stack().slice(1, 3))
	return fact


func _initialize() -> void:
	var packed: PackedScene = load("res://demo/temple.tscn")
	var demo := packed.instantiate()
	root.add_child(demo)
	await physics_frame
	_scene = demo.get_node("Scene")
	_rules = demo.get_node("Rules")
	_player = demo.get_node("Player")
	_check_placements()
	var tally := _win()
	_holds(tally.ramp > 0 and tally.unlock > 0)
	await process_frame
	await process_frame
	var news: Label = demo.get_node("Panel/News")
	_holds("You have won" in news.text)
	await physics_frame
	var checked: Array[bool] = [_check_lock(), _check_one_way(), _check_ladder(), _check_kit(), _check_glb()]
	print("checked" if checked.count(true) == checked.size() and tally.ramp > 0 else "cut short")
	quit(1 if _failed else 0)


func _build(config: Dictionary) -> bool:
	_scene.config = WarrenConfig.new()
	_scene.config.json = JSON.stringify(config)
	return _scene.generate()


# Each mesh that is drawn, as where it puts one point.
func _drawn() -> Array[Vector3]:
	var all: Array[Vector3] = []
	for one: MeshInstance3D in _scene.find_children("*", "MeshInstance3D", true, false):
		all.append(one.global_transform * Vector3(1, 2, 3))
	for many: MultiMeshInstance3D in _scene.find_children("*", "MultiMeshInstance3D", true, false):
		var numbers := many.multimesh.buffer
		for first: int in range(0, numbers.size(), 12):
			var point := Vector3()
			for row: int in 3:
				var at := first + 4 * row
				point[row] = numbers[at] + 2 * numbers[at + 1] + 3 * numbers[at + 2] + numbers[at + 3]
			all.append(point)
	return all


func _check_placements() -> void:
	var counts := {}
	for point: Vector3 in _drawn():
		counts[Vector3i((point * 64).round())] = counts.get(Vector3i((point * 64).round()), 0) + 1
	for placement: Dictionary in _scene.dungeon.scene().placements:
		var point := Vector3(1, 2, 3) * Warren.vector_of(placement.scale)
		for turn: int in int(placement.turn):
			point = Vector3(-point.z, point.y, point.x)
		var key := Vector3i(((point + Warren.vector_of(placement.at)) * 64).round())
		counts[key] = counts.get(key, 0) - 1
	_holds(counts.size() > 1000 and counts.values().count(0) == counts.size() and _scene.floors.size() == 2)


# False if the body is stopped. A pad or a ladder ends the walk.
func _walk_to(place: Vector3) -> bool:
	for step: int in 60:
		var before := _player.position
		var way := (place - before) * Vector3(1, 0, 1)
		if way.length() < 0.2:
			return true
		_player.walk(way.normalized() * 15, STEP)
		_rules.follow()
		if _player.position.distance_to(before) > 2:
			return true
	return false


# To the nearest of some tiles: round props and stairs, and through no link but `link`.
func _walk_among(goals: Array, link: int = -1) -> bool:
	var start := _scene.tile_at(_player.position)
	var dungeon := _scene.dungeon
	var from := {Vector2i(start.x, start.y): null}
	for solid: Dictionary in _scene.plan.solids:
		if solid.floor == start.z and solid.kind in ["prop", "ramp", "hatch"]:
			for x: int in range(solid.least[0], solid.most[0], 2):
				for y: int in range(solid.least[2], solid.most[2], 2):
					from[Vector2i(x >> 1, y >> 1)] = null
	var links := dungeon.query("links", start.z)
	var queue: Array[Vector2i] = [Vector2i(start.x, start.y)]
	for tile: Vector2i in queue:
		if tile in goals:
			var route: Array[Vector2i] = [tile]
			while from[route[0]] != null:
				route.push_front(from[route[0]])
			return route.all(func(each: Vector2i) -> bool: return _walk_to(_scene.position_of(each.x, each.y, 0)))
		for side: Vector2i in SIDES:
			var next := tile + side
			if not from.has(next) and dungeon.tile(next, start.z).walkable and links[next.y * dungeon.floors[start.z].width + next.x] in [-1, link]:
				from[next] = tile
				queue.append(next)
	return false


func _ramp_of(link: int) -> Dictionary:
	for solid: Dictionary in _scene.plan.solids:
		if solid.kind == "ramp" and solid.link == link:
			return solid
	return {}


func _cross(link: int) -> bool:
	var record := _scene.dungeon.links[link]
	var other: int = record.from + record.to - _rules.game.status().room
	var here := _scene.tile_at(_player.position).z
	var ramp := _ramp_of(link)
	if ramp:
		var box := AABB(Warren.vector_of(ramp.least), Vector3.ZERO).expand(Warren.vector_of(ramp.most))
		var side := SIDES[int(ramp.turn)] * (1 if ramp.floor == here else -1)
		var half := Vector3(side.x, 0, side.y) * (box.size / 2 + Vector3.ONE)
		var landing := _scene.tile_at(box.get_center() - half)
		if _walk_among([Vector2i(landing.x, landing.y)]) and _walk_to(box.get_center() + half):
			for step: int in 60:
				_player.walk(Vector3.ZERO, STEP)
				_rules.follow()
		return _rules.game.status().room == other
	var rooms := _scene.dungeon.query("rooms", here)
	var width: int = _scene.dungeon.floors[here].width
	var goals: Array[Vector2i] = []
	if record.kind in ["stairs", "portal"]:
		for door: Dictionary in _scene.dungeon.doors:
			if door.link == link and door.floor == here and rooms[door.y * width + door.x] != other:
				goals.append(Vector2i(door.x, door.y))
		_walk_among(SIDES.map(func(side: Vector2i) -> Vector2i: return goals[0] + side))
	else:
		for index: int in rooms.size():
			if rooms[index] == other:
				@warning_ignore("integer_division")
				goals.append(Vector2i(index % width, index / width))
	_walk_among(goals, link)
	return _rules.game.status().room == other


func _visit(kind: String, thing: String) -> void:
	var room: int = _rules.game.status().room
	for id: int in _scene.markers.size():
		var marker := _scene.dungeon.markers[id]
		if marker.kind == kind and (marker.name == thing or kind == "goal") and marker.room == room and not _rules.game.is_taken(id):
			var tile := Vector2i(marker.x, marker.y)
			_walk_among(SIDES.map(func(side: Vector2i) -> Vector2i: return tile + side) if marker.blocks else [tile])
			_walk_to(_scene.markers[id].position)
			_holds(_rules.use() if kind == "lever" else _rules.has_won if kind == "goal" else not _scene.markers[id].visible)
			return


# Follows the hints on foot.
func _win() -> Dictionary:
	var tally := {"ramp": 0, "unlock": 0}
	for turn: int in 1000:
		var hint := _rules.game.hint()
		if _failed or _rules.has_won:
			break
		elif hint.action == "unlock":
			tally.unlock += 1
			_holds(not _cross(hint.link) and _rules.use())
		elif hint.action == "go":
			tally.ramp += 1 if _ramp_of(hint.link) else 0
			_holds(_cross(hint.link) or (_rules.use() and _cross(hint.link)))
		else:
			_visit({"take_key": "key", "take_item": "item", "flip": "lever", "": "goal"}[hint.action], hint.name)
	_holds(_rules.has_won)
	return tally


func _check_lock() -> bool:
	_holds(_build({"recipe": "flow", "spawns": false, "graph": {
		"start": "hall", "goals": ["lair"], "rooms": [{"id": "hall"}, {"id": "cell", "keys": ["small"]}, {"id": "lair"}],
		"links": [{"from": "hall", "to": "lair", "key": "small"}, {"from": "hall", "to": "cell"}]}}))
	_holds(not _cross(0) and _rules.at_hand().barrier == "key" and not _rules.use() and not _cross(0) and _cross(1))
	_visit("key", "small")
	_holds(_cross(1) and not _cross(0) and _rules.use() and _rules.game.status()["keys"] == [] and _cross(0))
	return true


func _check_one_way() -> bool:
	for kind: String in ["door", "portal"]:
		_holds(_build({"recipe": "flow", "spawns": false, "graph": {
			"start": "a", "goals": ["c"], "rooms": [{"id": "a"}, {"id": "b"}, {"id": "c"}],
			"links": [{"from": "a", "to": "b", "one_way": true, "kind": kind}, {"from": "b", "to": "c"}]}}))
		_holds(_cross(0) and not _cross(0) and not _rules.use() and _cross(1))
	return true


func _check_ladder() -> bool:
	_holds(_scene.build(WarrenDungeon.load_file(OS.get_environment("CONFIG").get_base_dir(), "ladder.json")))
	_holds(_ramp_of(0).is_empty() and not _cross(0) and _rules.use())
	_rules.follow()
	_holds(_scene.tile_at(_player.position) == Vector3i(1, 1, 1) and _cross(0) and _scene.tile_at(_player.position) == Vector3i(4, 1, 0))
	return true


func _use_kit(kit: Dictionary) -> bool:
	kit.merge({"tile": 2, "height": 3, "walls": "edge", "otherwise": "plain"})
	var file := FileAccess.open(_scene.kit, FileAccess.WRITE)
	file.store_string(JSON.stringify(kit))
	file.close()
	return _scene.generate()


func _check_kit() -> bool:
	var folder := ProjectSettings.globalize_path("res://").path_join("../godot-kit").simplify_path()
	DirAccess.make_dir_recursive_absolute(folder)
	var model := Node3D.new()
	var parent: Node = model
	for title: String in ["frame", "leaf.001"]:
		var part := MeshInstance3D.new()
		part.name = title
		part.mesh = BoxMesh.new()
		part.position.y = 100
		parent.add_child(part)
		parent = part
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	_holds(document.append_from_scene(model, state) == OK and document.write_to_filesystem(state, folder + "/door.glb") == OK)
	model.free()
	_scene.kit = folder + "/kit.json"

	# The steepest stairs.
	_scene.config.json = '{"recipe": "slots", "rooms": 6, "floors": 2}'
	_holds(_use_kit({"run": 1}))
	var stairs := _scene.dungeon.links.map(func(link: Dictionary) -> String: return link.kind).find("stairs")
	var save: Dictionary = JSON.parse_string(_rules.game.save())
	_rules.begin(JSON.stringify({"format": save.format, "version": int(save.version), "room": _scene.dungeon.links[stairs].from}))
	_holds(not _ramp_of(stairs).is_empty() and _cross(stairs) and _cross(stairs))

	# How many of the file's two parts are drawn for the start, by their heights.
	for case: Array in [[{}, [1, 2]], [{"node": "leaf.001"}, [2]], [{"without": "leaf.001"}, [1]]]:
		var mesh: Dictionary = case[0]
		mesh["mesh"] = "door.glb"
		_holds(_use_kit({"markers": {"start": mesh}}))
		var heights := _drawn().map(func(point: Vector3) -> int: return roundi(point.y / 100))
		_holds(heights.filter(func(height: int) -> bool: return height > 0) == case[1])

	var broken := FileAccess.open(folder + "/broken.glb", FileAccess.WRITE)
	broken.store_string("no mesh")
	broken.close()
	var bare := FileAccess.open(folder + "/bare.gltf", FileAccess.WRITE)
	bare.store_string('{"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{}], "images": [{"uri": "lost.png"}]}')
	bare.close()
	var kept := _scene.floors[0]
	Engine.print_error_messages = false
	var refusals: Array[bool] = [
		not _use_kit({"floor": "gone.glb"}) and "gone.glb is missing" in Warren.last_error,
		not _use_kit({"floor": "broken.glb"}) and "broken.glb" in Warren.last_error,
		not _use_kit({"floor": "bare.gltf"}) and "lost.png" in Warren.last_error,
		not _use_kit({"floor": {"mesh": "door.glb", "node": "lid"}}) and 'no node named "lid"' in Warren.last_error,
		not _use_kit({"otherwise": "error"}) and "no mesh for" in Warren.last_error,
	]
	Engine.print_error_messages = true
	if not _holds(not refusals.has(false) and kept.is_inside_tree()):
		printerr(refusals)
	return true


func _check_glb() -> bool:
	for path: String in OS.get_cmdline_user_args():
		var document := GLTFDocument.new()
		var state := GLTFState.new()
		_holds(document.append_from_file(path, state) == OK)
		var level := document.generate_scene(state)
		_holds(level.find_children("*", "MeshInstance3D", true, false).size() > 1000)
		level.free()
	return true
