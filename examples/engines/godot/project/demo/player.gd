extends CharacterBody3D
## Walks in the first person: the mouse looks, and W, A, S and D or the arrows move.

const SPEED := 6.0
const GRAVITY := 20.0
const TURN := 2.5  # Radians a second, by the arrows.
const LOOK := 0.003  # Radians a pixel.

@onready var _eyes: Camera3D = $Eyes


func _physics_process(delta: float) -> void:
	rotate_y(_axis(KEY_RIGHT, KEY_LEFT) * TURN * delta)
	var wish := Vector3(_axis(KEY_A, KEY_D), 0, _axis(KEY_W, KEY_S) + _axis(KEY_UP, KEY_DOWN))
	walk(basis * wish.limit_length() * SPEED, delta)


func walk(along: Vector3, delta: float) -> void:
	velocity = Vector3(along.x, 0.0 if is_on_floor() else velocity.y - GRAVITY * delta, along.z)
	move_and_slide()


func _unhandled_input(event: InputEvent) -> void:
	var motion := event as InputEventMouseMotion
	if motion and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		rotate_y(-motion.relative.x * LOOK)
		_eyes.rotation.x = clampf(_eyes.rotation.x - motion.relative.y * LOOK, -1.5, 1.5)
	elif event is InputEventMouseButton:
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	elif event.is_action_pressed("ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE


static func _axis(less: Key, more: Key) -> float:
	return float(Input.is_physical_key_pressed(more)) - float(Input.is_physical_key_pressed(less))
