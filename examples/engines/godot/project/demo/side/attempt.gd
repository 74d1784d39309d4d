extends RefCounted
## One way to make one move of a route: which buttons to hold on each frame. Heights are above the take-off.
##
## A sure move says that the buttons exist, and not what they are: that depends on the physics.

const Level := preload("level.gd")
const Runner := preload("runner.gd")

enum Phase { BACKING, RUNNING, RISING, RISING_AGAIN, LANDING }

var from: Vector2i
var to: Vector2i

var _kind: String
var _back := 0.0  # How far it steps back for a run-up.
var _lead := 0.0  # How far past the middle of its tile it takes off.
var _peak := INF  # Where it cuts the jump.
var _again := INF  # It jumps in the air once it is falling, and no higher than this.
var _second_peak := INF
var _via := 0.0  # It keeps to this column, counted from `from`...
var _turn := 0.0  # ...until it has risen, or fallen, to this height.

var _phase := Phase.BACKING
var _frames := 0
var _still := 0  # Frames without moving.
var _was_at := Vector2.INF


## The ways that are worth trying, likeliest first.
static func ways(move: Dictionary) -> Array[Dictionary]:
	var all: Array[Dictionary] = []
	var rise: float = move["rise"]
	var up: float = move["from"][1] - move["to"][1]
	if move["kind"] == "fall":
		all = [{}, {"back": 0.7}]
		for via: float in [-1.0, 1.0, 0.0]:
			all.append_array([{"via": via, "turn": up + 2.5}, {"via": via, "turn": up + 3.5}])
		return all
	var arcs: Array[Dictionary] = []
	for peak: float in [rise + 0.2, rise - 0.5, INF]:
		if move["kind"] == "jump":
			arcs.append({"peak": peak})
			continue
		for lift: int in range(rise, 0, -1):
			arcs.append({"peak": lift + 0.2, "second_peak": peak})
		arcs.append({"peak": peak, "again": 0.2, "second_peak": peak})
	var runs: Array[Dictionary] = [{}, {"lead": 0.7}, {"lead": 0.35}, {"back": 0.7, "lead": 0.15}]
	for turn: int in range(1, rise + 1):
		runs.append({"turn": turn - 0.5})
	for run: Dictionary in runs:
		for arc: Dictionary in arcs:
			all.append(run.merged(arc))
	return all


func _init(move: Dictionary, way: Dictionary = {}) -> void:
	_kind = move["kind"]
	from = Vector2i(move["from"][0], move["from"][1])
	to = Vector2i(move["to"][0], move["to"][1])
	for setting: String in way:
		set("_" + setting, way[setting])


func has_arrived(runner: Runner) -> bool:
	var off := runner.feet() - Vector2(to.x + 0.5, to.y + 1)
	if _phase != Phase.LANDING or absf(off.x) > 0.08 or absf(runner.velocity.x) > Level.TILE:
		return false
	if runner.level.has_ground(to):
		return runner.grounded and absf(off.y) < 0.1
	return runner.climbing and absf(off.y + 0.1) <= 0.05


func has_failed(runner: Runner) -> bool:
	return runner.dead or _still > 5 or runner.feet().y > maxi(from.y, to.y) + 3 or _frames > 600 + 120 * (to - from).length()


func buttons(runner: Runner) -> int:
	_frames += 1
	_still = _still + 1 if runner.position.distance_to(_was_at) < 0.01 else 0
	_was_at = runner.position
	var way := signi(to.x - from.x)
	var ahead := (runner.feet().x - from.x - 0.5) * way
	var height := from.y + 1 - runner.feet().y
	if _phase == Phase.BACKING:
		# A wall may end it sooner.
		var back := _steer(runner, from.x + 0.5 - _back * way) if _back > 0 and _still < 2 else 0
		if back != 0:
			return back
		_phase = Phase.RUNNING
	if _phase == Phase.RUNNING:
		if _lead > 0 and way != 0 and ahead < _lead:
			return Runner.RIGHT if way > 0 else Runner.LEFT
		_phase = Phase.RISING if _kind in ["jump", "air_jump"] else Phase.LANDING
		if _phase == Phase.RISING:
			return Runner.JUMP | _across(runner, height)
		if _kind == "fall" and _via == 0 and (way == 0 or _turn < 0):
			return Runner.JUMP | Runner.DOWN
	return _jump(runner, height) | _across(runner, height) | _along(runner)


func _jump(runner: Runner, height: float) -> int:
	if _phase == Phase.LANDING:
		return 0
	if runner.velocity.y < 0:
		return Runner.JUMP if height + Runner.CUT < (_peak if _phase == Phase.RISING else _second_peak) else 0
	if _kind != "air_jump" or _phase == Phase.RISING_AGAIN:
		_phase = Phase.LANDING
	elif height <= _again and not runner.jump_held:
		_phase = Phase.RISING_AGAIN
		return Runner.JUMP
	return 0


func _across(runner: Runner, height: float) -> int:
	if (height - _turn) * _turn >= 0:
		_turn = 0
	return _steer(runner, to.x + 0.5 if _turn == 0 else from.x + 0.5 + _via)


# It holds a rung a little above the bottom of its tile, from where it can step onto a ledge.
func _along(runner: Runner) -> int:
	if runner.cell().x != to.x or _phase != Phase.LANDING:
		return 0
	var stands := runner.level.has_ground(to)
	var down := to.y + (1.5 if stands and runner.level.has(to, "ladder") else 0.9) - runner.feet().y
	if not runner.climbing and _kind != "climb" and (stands or absf(down) > 1):
		return 0
	if absf(down) <= 0.05 and runner.climbing:
		return 0
	return Runner.DOWN if down > 0.05 else Runner.UP


# It lets go in time to stop there.
static func _steer(runner: Runner, x: float) -> int:
	var delta := runner.get_physics_process_delta_time()
	var left := x - runner.feet().x
	var next := clampf(runner.velocity.x / Level.TILE * signf(left) + runner.push * delta, 0, runner.speed)
	if absf(left) < 0.03 or next * (next / runner.push + delta) / 2 > absf(left):
		return 0
	return Runner.RIGHT if left > 0 else Runner.LEFT
