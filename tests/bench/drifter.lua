-- A small script: it counts down, turns round, and drifts with a wobble.
parameter("speed", 2)

function start(self)
    self.vars.way = 1
    self.vars.wait = 1
end

function tick(self, dt)
    local own = self.vars
    own.wait = own.wait - dt
    if own.wait <= 0 then
        own.wait = 1
        own.way = -own.way
    end
    self.x = self.x + own.way * own.speed * dt
    self.y = self.y + math.sin(time * 4) * dt
end
