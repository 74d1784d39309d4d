extends CharacterBody2D
## An ordinary platformer character, tuned to have the figures of a level. Its origin is at its feet.
## All but the engine's own [code]position[/code] and [code]velocity[/code] count in tiles and seconds.

const Level := preload("level.gd")

enum { LEFT = 1, RIGHT = 2, UP = 4, DOWN = 8, JUMP = 16 }

const WIDTH := 0.625
const SPARE := 0.3  # By which a jump beats its figures. Under one tile, so the next figure is out of reach.
const CUT := 0.25  # How much further a jump rises once its button is let go.
const CLIMB := 5.0

var level: Level
var speed: float
var push: float  # Sideways acceleration.
var grounded := false
var climbing := false
var dead := false
var jump_held := false

var _figures: Dictionary
var _size: Vector2
var _gravity: float
var _take_off: float
var _air_jumps := 0
var _highest := 0.0  # The top of this arc.
var _dropping_to := -INF  # Above this, platforms let it through.
var _shape := CollisionShape2D.new()


func _init() -> void:
	collision_layer = 0
	floor_snap_length = 0
	add_child(_shape)


## From [method WarrenDungeon.gravity], with the figures of the abilities that are held laid over it.
func tune(figures: Dictionary) -> void:
	_figures = figures
	var apex: float = figures["jump"] + SPARE
	# A jump leaves with its heel on one edge of a gap, and lands with its toe on the other.
	var reach: float = figures["gap"] + SPARE - WIDTH
	var aloft := maxf(0.42 * sqrt(apex), reach / 10)
	_take_off = 4 * apex / aloft
	_gravity = 2 * _take_off / aloft
	speed = reach / aloft
	push = speed / minf(aloft / 6, 0.2)
	_size = Vector2(WIDTH, figures.get("height", 1) - 0.25)
	var rectangle := RectangleShape2D.new()
	rectangle.size = _size * Level.TILE
	_shape.shape = rectangle
	_shape.position.y = -rectangle.size.y / 2
	queue_redraw()


## At rest in a place.
func put(place: Vector2i) -> void:
	position = (Vector2(place) + Vector2(0.5, 0.99)) * Level.TILE
	velocity = Vector2.ZERO
	grounded = level.has_ground(place)
	climbing = not grounded
	dead = false
	_highest = feet().y
	_dropping_to = -INF


## Takes on the whole state of another.
func mimic(other: CharacterBody2D) -> void:
	if _figures != other.get("_figures"):
		tune(other.get("_figures"))
	for property: StringName in [
		&"level", &"position", &"velocity", &"grounded", &"climbing", &"dead", &"jump_held", &"_air_jumps",
		&"_highest", &"_dropping_to",
	]:
		set(property, other.get(property))


func feet() -> Vector2:
	return position / Level.TILE


## The tile that the feet are in.
func cell(below: float = -0.01) -> Vector2i:
	return Vector2i((feet() + Vector2(0, below)).floor())


func box() -> Rect2:
	return Rect2(feet() - Vector2(WIDTH / 2, _size.y), _size)


## One physics frame, with these buttons down.
func step(buttons: int) -> void:
	var delta := get_physics_process_delta_time()
	var across := signi(buttons & RIGHT) - signi(buttons & LEFT)
	var along := signi(buttons & DOWN) - signi(buttons & UP)
	var jump := buttons & JUMP != 0
	var pace := velocity / Level.TILE

	var catches := along != 0 and not (jump and (pace.y < 0 or along > 0))
	if catches and level.has(cell(0.1 if along > 0 else -0.01), "ladder"):
		climbing = true
	elif climbing and not level.has(cell(), "ladder"):
		climbing = false
		pace.y = 0
	if grounded or climbing:
		_air_jumps = _figures.get("air_jumps", 0)

	pace.x = move_toward(pace.x, across * speed, push * delta)
	pace.y = along * CLIMB if climbing else minf(pace.y + _gravity * delta, 1.25 * _take_off)
	if climbing and across == 0:
		pace.x = clampf((cell().x + 0.5 - feet().x) / delta, -speed, speed)
	if jump and not jump_held:
		pace.y = _press_jump(pace.y, along > 0, delta)
	if not jump and not climbing:
		pace.y = maxf(pace.y, -sqrt(2 * _gravity * CUT))
	jump_held = jump

	collision_mask = Level.SOLID | (0 if climbing else Level.LADDER_TOPS)
	collision_mask |= Level.PLATFORMS if _dropping_to == -INF else 0
	velocity = pace * Level.TILE
	move_and_slide()
	grounded = is_on_floor()
	climbing = climbing and not (grounded and along > 0)
	if feet().y > _dropping_to or grounded or climbing or pace.y < 0:
		_dropping_to = -INF
	dead = level.is_deadly(box()) or (grounded and feet().y - _highest > _figures.get("fall", INF) + 0.5)
	_highest = feet().y if grounded or climbing else minf(_highest, feet().y)


# Gives the new speed downward. With Down, it lets go of a ladder or drops through a platform.
func _press_jump(falling: float, down: bool, delta: float) -> float:
	var held := grounded or climbing
	if down and held:
		if grounded and _figures.get("drop_through", false):
			_dropping_to = feet().y + 0.3
		climbing = false
		return 0
	if not held and _air_jumps == 0:
		return falling
	_air_jumps -= 0 if held else 1
	climbing = false
	return _gravity * delta / 2 - _take_off  # The mean over this frame, so that the apex is exact.


func _draw() -> void:
	draw_rect(Rect2(Vector2(-WIDTH / 2, -_size.y) * Level.TILE, _size * Level.TILE), Color.WHITE)
