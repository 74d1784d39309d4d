extends Node2D
## The tiles of a side-view level, with their collision. Its functions count in tiles.

const TILE := 16.0
# Collision layers.
const SOLID := 1
const PLATFORMS := 2
const LADDER_TOPS := 4

var size: Vector2i

var _names: PackedStringArray
var _tiles: PackedByteArray
var _walkable: Array[bool] = []
var _rock: Array[Rect2] = []


func build(dungeon: WarrenDungeon) -> void:
	for child: Node in get_children():
		child.free()
	size = Vector2i(dungeon.floors[0]["width"], dungeon.floors[0]["height"])
	_tiles = dungeon.floors[0]["tiles"]
	_names = dungeon.legend.map(func(kind: Dictionary) -> String: return kind["name"])
	_walkable.assign(dungeon.legend.map(func(kind: Dictionary) -> bool: return kind["walkable"]))
	_rock.clear()
	var solid := dungeon.query("solid", 0)
	for first: int in range(0, solid.size(), 4):
		_rock.append(Rect2(solid[first], solid[first + 1], solid[first + 2], solid[first + 3]))
	add_body(SOLID, _rock)
	add_body(PLATFORMS, _tops(_cells_of("platform")))
	add_body(LADDER_TOPS, _tops(_cells_of("ladder").filter(_is_ladder_top)))
	queue_redraw()


func add_body(layer: int, boxes: Array[Rect2]) -> StaticBody2D:
	var body := StaticBody2D.new()
	body.collision_layer = layer
	for box: Rect2 in boxes:
		var rectangle := RectangleShape2D.new()
		rectangle.size = box.size * TILE
		var shape := CollisionShape2D.new()
		shape.shape = rectangle
		shape.position = box.get_center() * TILE
		shape.one_way_collision = layer != SOLID
		body.add_child(shape)
	add_child(body)
	return body


func has(cell: Vector2i, tile_name: String) -> bool:
	return _is_on_map(cell) and _names[_tiles[cell.y * size.x + cell.x]] == tile_name


## Whether feet in this cell have something under them.
func has_ground(cell: Vector2i) -> bool:
	var under := cell + Vector2i.DOWN
	if not _is_on_map(under):
		return false
	return not _walkable[_tiles[under.y * size.x + under.x]] or has(under, "platform") or _is_ladder_top(under)


## Spikes fill the lower half of their tile.
func is_deadly(box: Rect2) -> bool:
	for y: int in range(floori(box.position.y), floori(box.end.y - 0.5) + 1):
		for x: int in range(floori(box.position.x), floori(box.end.x) + 1):
			if has(Vector2i(x, y), "spikes"):
				return true
	return box.position.y > size.y


func _is_on_map(cell: Vector2i) -> bool:
	return Rect2i(Vector2i.ZERO, size).has_point(cell)


func _is_ladder_top(cell: Vector2i) -> bool:
	return has(cell, "ladder") and not has(cell + Vector2i.UP, "ladder")


# In reading order.
func _cells_of(tile_name: String) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	var tile := _names.find(tile_name)
	var index := _tiles.find(tile) if tile >= 0 else -1
	while index >= 0:
		@warning_ignore("integer_division")
		cells.append(Vector2i(index % size.x, index / size.x))
		index = _tiles.find(tile, index + 1)
	return cells


# A thin box along the top of each run of cells.
static func _tops(cells: Array) -> Array[Rect2]:
	var boxes: Array[Rect2] = []
	for cell: Vector2i in cells:
		if boxes and Vector2(boxes[-1].end.x, boxes[-1].position.y) == Vector2(cell):
			boxes[-1].size.x += 1
		else:
			boxes.append(Rect2(cell, Vector2(1, 0.25)))
	return boxes


func _draw() -> void:
	draw_set_transform(Vector2.ZERO, 0, Vector2(TILE, TILE))
	draw_rect(Rect2(Vector2.ZERO, size), Color("1d2433"))
	for box: Rect2 in _rock:
		draw_rect(box, Color("55607a"))
	for box: Rect2 in _tops(_cells_of("platform")):
		draw_rect(box, Color("c79a5b"))
	for cell: Vector2 in _cells_of("ladder"):
		for bar: Rect2 in [Rect2(2, 0, 1, 16), Rect2(13, 0, 1, 16), Rect2(2, 0, 12, 2), Rect2(2, 8, 12, 2)]:
			draw_rect(Rect2(cell + bar.position / 16, bar.size / 16), Color("a37c45"))
	for cell: Vector2 in _cells_of("spikes"):
		for foot: Vector2 in [cell + Vector2(0, 1), cell + Vector2(0.5, 1)]:
			draw_colored_polygon([foot, foot + Vector2(0.25, -0.5), foot + Vector2(0.5, 0)], Color("e0565b"))
