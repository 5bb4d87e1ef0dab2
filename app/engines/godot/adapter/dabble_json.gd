@tool
class_name DabbleJson
extends RefCounted
## Turns Godot's values into the JSON that Dabble's properties take, and back.


static func encode(value: Variant) -> String:
	return JSON.stringify(_plain(value), "", false, true)


## Null for the empty text that a failed call gives.
static func decode(json: String) -> Variant:
	return null if json.is_empty() else JSON.parse_string(json)


static func _plain(value: Variant) -> Variant:
	if value is Vector2:
		var vector: Vector2 = value
		return [vector.x, vector.y]
	if value is Color:
		var color: Color = value
		return color.to_html()
	if value is float:
		# Godot reads every number of JSON as a float, and Dabble's counts take no "3.0".
		var number: float = value
		if number == roundf(number) and absf(number) < 1e15:
			return int(number)
	if value is Array:
		var items: Array = value
		return items.map(_plain)
	if value is Dictionary:
		var record: Dictionary = value
		var plain := {}
		for key: Variant in record:
			plain[key] = _plain(record[key])
		return plain
	return value
