class_name WarrenRules
extends Node
## Follows a player through a [WarrenScene], and opens only what the locks allow.
##
## Doors open as the player comes near, keys and items are taken by walking into them, and pads and
## ladders move the player. [method use] spends a key, opens a secret door or flips a lever.

## The player has entered a room, taken a thing, spent a key or flipped a lever.
signal changed
## The player has reached a goal.
signal won

# In tiles, from the player's feet.
const _WIDTH := 0.25  # Within this of a door they may be in it.
const _REACH := 0.75
const _NEAR := 1.25

@export var scene: WarrenScene:
	set(value):
		if scene:
			scene.built.disconnect(begin)
		scene = value
		if scene:
			scene.built.connect(begin)
## Its origin is at its feet, and it is under half a tile wide.
@export var player: Node3D

## Null until the scene is built.
var game: WarrenGame
var has_won := false

var _room := 0
var _tile := 1.0
var _room_maps: Array[PackedInt32Array] = []
var _barriers := {}  # By each link of the player's room.
var _ways := {}  # By link that is walked through: the boxes of its doors, or of its ramp and hatch.
var _ends := {}  # By link that moves the player: its pads, or its ladder and hatch.
var _things := {}  # By marker of a key, item, lever or goal: its box.
var _leaves := {}  # The links that have something to show while they are shut.
var _secrets := {}  # Those not yet found.
var _landed := false  # On an end, which must be left before it works again.


func _ready() -> void:
	if scene and scene.dungeon:
		begin()


func _physics_process(_delta: float) -> void:
	follow()


## Starts a new game, or one from [method WarrenGame.save], and puts the player there.
func begin(saved: String = "") -> void:
	var next := scene.dungeon.play(saved) if is_inside_tree() else null
	if next == null:
		return
	game = next
	has_won = false
	_read_plan()
	_refresh()
	var room := scene.dungeon.rooms[_room]
	var place := scene.position_of(room["at_x"], room["at_y"], room["floor"])
	for id: int in scene.markers.size():
		if scene.dungeon.markers[id]["kind"] == "start" and saved.is_empty():
			place = scene.markers[id].position
	_land(place)


## Catches up with where the player is. It is called on each physics frame.
func follow() -> void:
	if game == null or player == null:
		return
	_change_room()
	_jump()
	for id: int in _things:
		var marker := scene.dungeon.markers[id]
		if marker["kind"] == "lever" or not _reaches(id, 2 * _WIDTH if marker["blocks"] else 0.01):
			continue
		if marker["kind"] != "goal":
			game.touch(id)
			_refresh()
		elif not has_won:
			has_won = true
			won.emit()
	for link: int in _barriers:
		var near := not _leaves.has(link) or _distance(link) < _NEAR
		scene.set_open(link, near and _is_passable(link))


## What is within reach: the nearest [code]link[/code] that is shut, with its [code]barrier[/code], or else a
## lever's [code]marker[/code]. The other is -1. Empty if there is nothing.
func at_hand() -> Dictionary:
	var found := {}
	if game == null or player == null:
		return found
	var least := _REACH
	for link: int in _barriers:
		var barrier: String = _barriers[link]
		var usable := barrier == "key" or barrier == "none"
		if not _is_passable(link) and _distance(link) < least and (usable or found.is_empty()):
			least = _distance(link) if usable else least
			found = {"link": link, "marker": -1, "barrier": barrier}
	for id: int in _things:
		if scene.dungeon.markers[id]["kind"] == "lever" and _reaches(id, least):
			least = _distance_to([_things[id]])
			found = {"link": -1, "marker": id, "barrier": "none"}
	return found


## Uses what is [method at_hand], if the rules allow.
func use() -> bool:
	var found := at_hand()
	if found.get("barrier") == "key":
		var link := scene.dungeon.links[found["link"]]
		var keys: Array = game.status()["keys"]
		if keys.count(link["key"]) < link["cost"]:
			return false
		game.play("unlock", found["link"])
	elif found.get("barrier") != "none":
		return false
	elif found["marker"] >= 0:
		game.touch(found["marker"])
	_secrets.erase(found["link"])
	_refresh()
	return true


func _read_plan() -> void:
	_tile = scene.plan["tile"]
	_room_maps.clear()
	for each: Dictionary in [_barriers, _ways, _ends, _things, _leaves, _secrets]:
		each.clear()
	for floor_index: int in scene.floors.size():
		_room_maps.append(scene.dungeon.query("rooms", floor_index))
	for solid: Dictionary in scene.plan["solids"]:
		if solid["link"] >= 0:
			var boxes: Array = _ways.get_or_add(int(solid["link"]), [])
			boxes.append(AABB(Warren.vector_of(solid["least"]), Vector3.ZERO).expand(Warren.vector_of(solid["most"])))
	for piece: Dictionary in scene.plan["pieces"]:
		var link := int(piece["link"])
		var marker := int(piece["marker"])
		if marker >= 0 and scene.dungeon.markers[marker]["kind"] in ["key", "item", "lever", "goal"]:
			_things[marker] = _box_of(piece)
		if link >= 0 and not _ways.has(link):
			var ends: Array = _ends.get_or_add(link, [])
			ends.append(_box_of(piece))
		if piece["leaf"]:
			_leaves[link] = true
		if piece["role"] == "secret":
			_secrets[link] = true
	for link: int in scene.links.size():
		scene.set_open(link, false)


# As high as feet may be above the floor, and a little below it.
func _box_of(piece: Dictionary) -> AABB:
	var size := Vector3(piece["width"] * _tile, scene.plan["height"] * 0.6, piece["height"] * _tile)
	return AABB(Warren.vector_of(piece["origin"]) - size * Vector3(0.5, 0.1, 0.5), size)


func _refresh() -> void:
	_room = game.status()["room"]
	var before := _barriers
	_barriers = {}
	for id: int in scene.links.size():
		if _room in [scene.dungeon.links[id]["from"], scene.dungeon.links[id]["to"]]:
			_barriers[id] = game.barrier(id)
	for id: int in before:
		if not _barriers.has(id) or not _is_passable(id):
			scene.set_open(id, false)
	for id: int in _things:
		scene.set_taken(id, game.is_taken(id))
	changed.emit()


func _is_passable(link: int) -> bool:
	return _barriers[link] == "none" and not _secrets.has(link)


func _feet() -> Vector3:
	return scene.to_local(player.global_position)


func _distance_to(boxes: Array) -> float:
	var feet := _feet()
	var least := INF
	for box: AABB in boxes:
		least = minf(least, feet.distance_to(feet.clamp(box.position, box.end)) / _tile)
	return least


func _distance(link: int) -> float:
	return _distance_to(_ways.get(link, _ends.get(link, [])))


# -1 in a corridor, and off the map.
func _room_underfoot() -> int:
	var at := scene.tile_at(_feet())
	if at.z < 0 or at.z >= _room_maps.size():
		return -1
	var tiles := scene.dungeon.floors[at.z]
	var inside := Rect2i(0, 0, tiles["width"], tiles["height"]).has_point(Vector2i(at.x, at.y))
	return _room_maps[at.z][at.y * tiles["width"] + at.x] if inside else -1


func _is_in_a_doorway() -> bool:
	return _barriers.keys().any(func(link: int) -> bool: return scene.is_open(link) and _distance_to(_ways.get(link, [])) < _WIDTH)


# Not from a doorway, since what is touched may shut it.
func _reaches(id: int, reach: float) -> bool:
	return (
		scene.dungeon.markers[id]["room"] == _room and scene.markers[id].visible and _distance_to([_things[id]]) < reach
		and _room_underfoot() == _room and not _is_in_a_doorway()
	)


# Only once the player is clear of the door, so that one that shuts behind them leaves no way back.
func _change_room() -> void:
	var room := _room_underfoot()
	if room < 0 or room == _room or _is_in_a_doorway():
		return
	for id: int in _barriers:
		if _is_passable(id) and room in [scene.dungeon.links[id]["from"], scene.dungeon.links[id]["to"]]:
			game.play("go", id)
			_refresh()
			return


func _jump() -> void:
	var on_one := false
	for link: int in _barriers:
		var ends: Array = _ends.get(link, [])
		for index: int in ends.size():
			if _distance_to([ends[index]]) > 0:
				continue
			on_one = true
			if not _landed and _is_passable(link):
				var other: AABB = ends[-1 if index == 0 else 0]
				game.play("go", link)
				_land(other.position + other.size * Vector3(0.5, 0.1, 0.5))
				_refresh()
				return
	_landed = _landed and on_one


func _land(place: Vector3) -> void:
	_landed = true
	if player:
		player.global_position = scene.to_global(place)
