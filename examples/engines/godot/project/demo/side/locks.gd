extends Node2D
## Follows a runner from room to room, gives it what it touches, and shuts the doors that the rules of locks do.

## The runner has entered a room, taken a thing or spent a key.
signal changed

const Level := preload("level.gd")
const Runner := preload("runner.gd")

const _REACH := 2.0

var game: WarrenGame
var has_won := false

var _dungeon: WarrenDungeon
var _runner: Runner
var _room := 0
var _room_map: PackedInt32Array
var _doors := {}  # By link that can be shut: the tiles of its doors, as boxes.
var _leaves := {}  # By the same: the body that shuts them.
var _barriers := {}  # By those of the runner's room.
var _things: Array[int] = []  # The markers of keys, items and goals in that room.


func begin(dungeon: WarrenDungeon, runner: Runner) -> void:
	_dungeon = dungeon
	_runner = runner
	game = dungeon.play()
	has_won = false
	_room_map = dungeon.query("rooms", 0)
	_doors.clear()
	_leaves.clear()
	var abilities: Array = dungeon.gravity().get("abilities", [])
	var jumps := abilities.map(func(ability: Dictionary) -> String: return ability["item"])
	for door: Dictionary in dungeon.doors:
		if _can_shut(door, jumps):
			var boxes: Array[Rect2] = _doors.get_or_add(door["link"], [] as Array[Rect2])
			boxes.append(_box_of(door))
	for link: int in _doors:
		_leaves[link] = runner.level.add_body(Level.SOLID, _doors[link])
	_refresh()


## Call it after each step of the runner.
func follow() -> void:
	var cell := _runner.cell()
	var index := cell.y * _runner.level.size.x + cell.x
	if index >= 0 and index < _room_map.size() and _room_map[index] not in [-1, _room]:
		_enter(_room_map[index])
	var body := _runner.box()
	for id: int in _things:
		if body.intersects(_box_of(_dungeon.markers[id]).grow(-0.2)):
			has_won = has_won or _dungeon.markers[id]["kind"] == "goal"
			if _dungeon.markers[id]["kind"] != "goal":
				game.touch(id)
			_refresh()
			break
	for link: int in _barriers:
		var leaf: StaticBody2D = _leaves[link]
		var layer := 0 if _barriers[link] == "none" else Level.SOLID
		# No door shuts on the runner.
		if leaf.collision_layer != layer and (layer == 0 or not _is_near(link, 0)):
			leaf.collision_layer = layer
			queue_redraw()


## The link within reach that the runner has the keys for, or -1.
func lock_at_hand() -> int:
	for id: int in _barriers:
		if _barriers[id] == "key" and _is_near(id, _REACH):
			var keys: Array = game.status()["keys"]
			if keys.count(_dungeon.links[id]["key"]) >= _dungeon.links[id]["cost"]:
				return id
	return -1


func unlock() -> void:
	var link := lock_at_hand()
	if link >= 0 and game.play("unlock", link):
		_refresh()


# A hole in a floor is never shut. Nor is an arch that needs only abilities, as its own tiles take them.
func _can_shut(door: Dictionary, abilities: Array) -> bool:
	var link := _dungeon.links[door["link"]]
	if not link["locked"]:
		return link["one_way"] and not (link["kind"] == "drop" and door["faces"] == "south")
	var needs: Array = link["needs"]
	return link["kind"] != "arch" or needs.is_empty() or not needs.all(abilities.has)


func _enter(room: int) -> void:
	for id: int in _dungeon.links.size():
		var link := _dungeon.links[id]
		var joins: bool = [link["from"], link["to"]] in [[_room, room], [room, _room]]
		if joins and _barriers.get(id, "none") == "none" and game.play("go", id):
			_refresh()
			return


func _refresh() -> void:
	_room = game.status()["room"]
	_barriers.clear()
	for id: int in _doors:
		if _room in [_dungeon.links[id]["from"], _dungeon.links[id]["to"]]:
			_barriers[id] = game.barrier(id)
	_things.clear()
	for id: int in _dungeon.markers.size():
		if _dungeon.markers[id]["room"] == _room and _lies(id):
			_things.append(id)
	queue_redraw()
	changed.emit()


func _lies(id: int) -> bool:
	var kind: String = _dungeon.markers[id]["kind"]
	return not has_won if kind == "goal" else kind in ["key", "item"] and not game.is_taken(id)


func _is_near(link: int, reach: float) -> bool:
	var boxes: Array[Rect2] = _doors[link]
	return boxes.any(_runner.box().grow(reach).intersects)


static func _box_of(record: Dictionary) -> Rect2:
	return Rect2(record["x"], record["y"], 1, 1)


func _draw() -> void:
	for id: int in _doors:
		var link := _dungeon.links[id]
		var leaf: StaticBody2D = _leaves[id]
		var lock: String = link["needs"][0] if link["needs"] else link["key"]
		for box: Rect2 in _doors[id]:
			draw_rect(Rect2(box.position * Level.TILE, box.size * Level.TILE).grow(-1), _colour(lock), leaf.collision_layer != 0)
		_label(_doors[id][0], lock)
	for id: int in _dungeon.markers.size() if _dungeon else 0:
		var marker := _dungeon.markers[id]
		if _lies(id):
			var thing: String = marker["name"] if marker["name"] else marker["kind"]
			draw_circle(_box_of(marker).get_center() * Level.TILE, 5, _colour(thing))
			_label(_box_of(marker), thing)


func _label(box: Rect2, text: String) -> void:
	var at := box.get_center() * Level.TILE - Vector2(40, 10)
	draw_string(ThemeDB.fallback_font, at, text, HORIZONTAL_ALIGNMENT_CENTER, 80, 8, _colour(text))


static func _colour(thing: String) -> Color:
	return Color.GOLD if thing == "small" else Color.from_hsv(thing.hash() % 97 / 97.0, 0.6, 1)
