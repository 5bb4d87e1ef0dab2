-- Runs a script of Dabble's on plain tables, and prints the milliseconds of a tick.
-- Takes the script's path and the number of entities.
local defaults = {}
local globals = setmetatable({ time = 0, parameter = function(name, value) defaults[name] = value end }, { __index = _G })
assert(loadfile(arg[1], "t", globals))()

local entities = {}
for i = 1, tonumber(arg[2]) do
    entities[i] = { x = i, y = 0, vars = {} }
    for name, value in pairs(defaults) do
        entities[i].vars[name] = value
    end
    globals.start(entities[i])
end

local tick, dt, fastest = globals.tick, 1 / 60, math.huge
for _ = 1, 9 do
    local began = os.clock()
    for _ = 1, 120 do
        globals.time = globals.time + dt
        for i = 1, #entities do
            tick(entities[i], dt)
        end
    end
    fastest = math.min(fastest, (os.clock() - began) * 1000 / 120)
end
print("tick " .. fastest)
