extends Node
## Follows Warren's route by pressing a player's buttons. It rehearses each jump on an unseen twin of the runner.

## Nothing that it tried makes this move, so it has stopped.
signal stumped(move: Dictionary)

const Attempt := preload("attempt.gd")
const Runner := preload("runner.gd")
const Demo := preload("side.gd")

var playing := false:
	set(value):
		playing = value
		_forget()
## How often a move went wrong in this level, so that it had to ask for another route.
var misses := 0
var jumps := 0

var _moves: Array[Dictionary] = []  # The next is last.
var _unlocks: Array[int] = []
var _attempt: Attempt
var _deaths := 0
var _twin := Runner.new()

@onready var _demo: Demo = get_parent()


func _ready() -> void:
	process_physics_priority = -1
	_twin.hide()
	add_child(_twin)
	_demo.began.connect(_begin)


func _begin() -> void:
	misses = 0
	jumps = 0
	_forget()


func _forget() -> void:
	_moves.clear()
	_attempt = null
	_press(0)


func _physics_process(_delta: float) -> void:
	if not playing:
		return
	var runner := _demo.runner
	if _attempt and (_attempt.has_failed(runner) or _demo.deaths != _deaths):
		misses += 1
		_forget()
	_deaths = _demo.deaths
	if _attempt and _attempt.has_arrived(runner):
		_attempt = null
	var unlocks := not _unlocks.is_empty() and _demo.locks.lock_at_hand() == _unlocks[0]
	if unlocks:
		_unlocks.pop_front()
	elif _attempt == null and not _demo.locks.has_won and (runner.grounded or runner.climbing):
		if _moves.is_empty():
			_plan()
		else:
			_attempt = _rehearse(_moves.pop_back())
	_press(_attempt.buttons(runner) if _attempt else 0, unlocks)


func _plan() -> void:
	var report := _demo.solve()
	_unlocks.clear()
	for step: Dictionary in report["solution"]:
		if step["action"] == "unlock":
			_unlocks.append(int(step["link"]))
	var here := [_demo.place.x, _demo.place.y]
	_moves = [{"kind": "walk", "from": here, "to": here}]
	for move: Dictionary in report["route"]:
		if _goes_on(_moves[-1], move):
			_moves[-1]["to"] = move["to"]
		else:
			_moves.append(move)
	_moves.reverse()
	if report["route"] == []:
		playing = false


# Whether two moves are one walk along the ground, or one climb.
func _goes_on(last: Dictionary, next: Dictionary) -> bool:
	var one := Attempt.new(last)
	var other := Attempt.new(next)
	if last["kind"] != next["kind"] or (one.to - one.from).sign() != (other.to - other.from).sign():
		return false
	var level := _demo.runner.level
	return next["kind"] == "climb" or (next["kind"] == "walk" and level.has_ground(one.to) and level.has_ground(other.to))


func _rehearse(move: Dictionary) -> Attempt:
	if move["kind"] in ["walk", "climb"]:
		return Attempt.new(move)
	for way: Dictionary in Attempt.ways(move):
		var attempt := Attempt.new(move, way)
		_twin.mimic(_demo.runner)
		while not attempt.has_arrived(_twin) and not attempt.has_failed(_twin):
			_twin.step(attempt.buttons(_twin))
		if not attempt.has_failed(_twin):
			jumps += 0 if move["kind"] == "fall" else 1
			return Attempt.new(move, way)
	playing = false
	stumped.emit(move)
	return null


func _press(buttons: int, unlock: bool = false) -> void:
	for button: int in Demo.ACTIONS:
		_hold(Demo.ACTIONS[button], buttons & button != 0)
	_hold(&"unlock", unlock)


static func _hold(action: StringName, down: bool) -> void:
	if down:
		Input.action_press(action)
	else:
		Input.action_release(action)
