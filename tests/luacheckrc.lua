-- luacheck's settings. `.ci/lint` names this file.
-- luacheck: allow defined top, ignore 131 112

std = "luajit+love"
max_line_length = 130
-- LÖVE 11.3 added these, and luacheck knows only 11.2.
read_globals = { "love.math.colorFromBytes", "love.math.colorToBytes" }
-- Tests stand in for the keyboard.
files["tests/engines"] = { globals = { "love.keyboard.isDown" } }
