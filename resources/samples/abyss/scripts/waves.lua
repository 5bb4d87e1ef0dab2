-- Sends in each wave once the last one is gone, and ends the game after the boss.
parameter("pause", 1.5, {min = 0, max = 10, help = "Seconds between waves."})

local WAVES = {
    {"jelly", "jelly", "jelly"},
    {"puffer", "jelly", "puffer", "jelly"},
    {"jelly", "puffer", "jelly", "puffer", "jelly", "puffer"},
    {"angler"},
}

---@param self Entity
function tick(self)
    -- The hint goes at the first click.
    if entity("hint") or self.vars.waiting or count("foe") > 0 then
        return
    end
    if vars.wave == #WAVES then
        win()
        return
    end
    vars.wave = vars.wave + 1
    vars.banner = vars.wave == #WAVES and "Something stirs..." or "Wave " .. vars.wave
    self.vars.waiting = true
    after(self.vars.pause, attack)
end

--- Spawns the wave on a ring just outside the picture.
---@param self Entity
function attack(self)
    local wave = WAVES[vars.wave]
    for i, prefab in ipairs(wave) do
        local turn = 2 * math.pi * i / #wave
        spawn(prefab, 11.5 * math.cos(turn), 7.5 * math.sin(turn))
    end
    vars.banner = ""
    self.vars.waiting = false
end
