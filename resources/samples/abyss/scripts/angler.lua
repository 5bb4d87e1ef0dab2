-- The boss. It spits fans, then rings and jellies, and at last it lunges.
parameter("hits", 60, {min = 1, max = 200, step = 1, help = "Torpedoes that it takes."})
parameter("speed", 1.2, {min = 0, max = 8})
parameter("spine_speed", 3.5, {min = 1, max = 12})

--- From 1 to 3, as it weakens.
---@param self Entity
---@return integer
local function phase(self)
    return 1 + math.floor(3 * self.vars.taken / self.vars.hits)
end

--- Spits spines to either side of straight ahead.
---@param self Entity
---@param spines integer
---@param gap number The angle between two of them.
local function spit(self, spines, gap)
    for i = 1, spines do
        local turn = (i - (spines + 1) / 2) * gap
        local speed = self.vars.spine_speed
        self:spawn("spine", 1, 0, speed * math.cos(turn), speed * math.sin(turn), 6)
    end
end

---@param self Entity
function start(self)
    self.vars.taken = 0
    self.vars.lunge_ends = 0
    play_sound("roar")
    after(2, attack)
end

---@param self Entity
function tick(self)
    if time >= self.vars.lunge_ends then
        self:aim(player)
        self:move_towards(player, self.vars.speed * clamp(distance(player) - 4, 0, 2))
    end
end

---@param self Entity
function attack(self)
    if phase(self) == 1 then
        spit(self, 3, 0.4)
    elseif phase(self) == 2 then
        spit(self, 10, math.pi / 5)
        spawn("jelly", self.x, self.y)
    else
        spit(self, 2, 1)
        self:move_towards(player, 6 * self.vars.speed)
        self.vars.lunge_ends = time + 0.9
    end
    after(random(1.4, 2), attack)
end

---@param self Entity
---@param name string
function message(self, name)
    if name ~= "hit" then
        return
    end
    local before = phase(self)
    self.vars.taken = self.vars.taken + 1
    self:burst(5)
    if phase(self) > before then
        self:burst(60)
        play_sound("roar")
        shake_camera(3, 0.5)
    end
    if self.vars.taken >= self.vars.hits then
        self:remove()
    end
end
