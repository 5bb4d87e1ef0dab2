@tool
extends RefCounted
## The rows of a [DabbleInstance]'s Tuned section, as the C library describes an entity.

const SECTION := "tuned/"
const UNLIMITED := 1e4

## For [method Object._get_property_list].
var rows: Array[Dictionary] = []
## Dabble's value for each path.
var values := {}

var _paths := {}  # The path of each row's name.


func _init(properties: Array = []) -> void:
	var item := RegEx.create_from_string("s?\\.(\\d+)")
	for property: Dictionary in properties:
		var path: String = property.path
		var title := SECTION + item.sub(path, "_$1", true).replace(".", "/")
		if property.kind == "range":
			title += "_(min–max)"
		_paths[StringName(title)] = path
		values[path] = _value_of(property)
		var row := _hint_of(property)
		row.merge({"name": title, "type": typeof(values[path]), "usage": PROPERTY_USAGE_EDITOR})
		rows.append(row)


## Empty for a property that is not one of the rows.
func path_of(property: StringName) -> String:
	return _paths.get(property, "")


static func _value_of(property: Dictionary) -> Variant:
	match property.kind:
		"whole":
			return type_convert(property.value, TYPE_INT)
		"color":
			return Color.html(property.value)
		"vector", "range":
			return Vector2(property.value[0], property.value[1])
	return property.value


static func _hint_of(property: Dictionary) -> Dictionary:
	if property.kind == "choice":
		return {"hint": PROPERTY_HINT_ENUM, "hint_string": ",".join(property.choices)}
	if property.kind in ["flag", "color"]:
		return {}
	var scale := 180 / PI if property.unit == "rad" else 1.0
	var least: float = property.min * scale
	var most: float = property.max * scale
	var hint := "%f,%f,%s" % [least, most, "1" if property.kind == "whole" else "0.001"]
	if most - least > UNLIMITED:
		hint += ",hide_slider"
	hint += ",radians_as_degrees" if property.unit == "rad" else ",suffix:%s" % property.unit
	return {"hint": PROPERTY_HINT_RANGE, "hint_string": hint}
