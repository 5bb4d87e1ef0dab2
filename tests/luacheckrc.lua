-- luacheck's settings. `.ci/lint` names this file.
-- luacheck: allow defined top, ignore 131 112

std = "luajit+love"
max_line_length = 130
-- LÖVE 11.3 added these, and luacheck knows only 11.2.
read_globals = { "love.math.colorFromBytes", "love.math.colorToBytes" }
-- Tests stand in for the keyboard and the mouse.
files["tests/engines"] = { globals = { "love.keyboard.isDown", "love.mouse.isDown" } }
-- Dabble's scripts define global functions, and the language server checks the names that they use.
local script = { std = "lua54", allow_defined_top = true, ignore = { "11[123]", "131", "21[123]", "241" } }
files["resources/samples"] = script
files["resources/scripts"] = script
files["tests/fixtures"] = script
files["tests/players/lua_game"] = script
files["tests/bench/drifter.lua"] = script
files["tests/bench/plain_lua.lua"] = { std = "lua54" }
