extends CharacterBody2D
## An ordinary platformer's player, which swims by Dabble's numbers. The arrows walk and swim, and
## Space jumps.

const WALK_SPEED := 90.0
const JUMP_SPEED := 200.0
const GRAVITY := 520.0

@onready var _body: DabbleBody = $DabbleBody
@onready var _look: Node2D = $Look


func _physics_process(delta: float) -> void:
	var direction := Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down")
	velocity = _body.swim(velocity, direction, delta)
	if not _body.is_swimming:
		velocity = Vector2(signf(direction.x) * WALK_SPEED, velocity.y + GRAVITY * delta)
	var can_jump := _body.is_at_surface if _body.is_swimming else is_on_floor()
	if can_jump and Input.is_action_pressed(&"ui_accept"):
		velocity.y = -JUMP_SPEED
	move_and_slide()
	_look.rotation = _body.swim_rotation
	if direction.x != 0:
		_look.scale.x = signf(direction.x)
