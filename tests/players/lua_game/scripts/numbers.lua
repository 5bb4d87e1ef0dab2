-- What C libraries disagree about: maths, the text of numbers, and the order of keys.
function tick(self)
    local x = random(0.1, 3) * 10 ^ math.random(-20, 20)
    local values = {
        sin = math.sin(x), tan = math.tan(x), log = math.log(x, 3), exp = math.exp(-x), root = x ^ 0.37,
        acos = math.acos(x % 1), rest = math.fmod(x, 0.7), huge = x / 0, nan = -(0 / 0), wide = math.mininteger // 3,
    }
    local words = {}
    for name, value in pairs(values) do
        words[#words + 1] = ("%s %s %.17g %.3f %10.2e %a"):format(name, value, value, value, value, value)
    end
    table.sort(words)
    self.vars.sum = keyed_random(self.vars.sum or 0, table.concat(words), tonumber(tostring(x)))
    vars.text = words[ticks % #words + 1]
end
