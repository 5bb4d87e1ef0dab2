-- The JSON of Dabble's properties. It reads only what the library writes.

local json = {}

local escapes = { b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }

---@param value any
---@return string
function json.encode(value)
    if type(value) == "string" then
        return '"' .. value:gsub('[%c"\\]', function(letter)
            return ("\\u%04x"):format(letter:byte())
        end) .. '"'
    elseif type(value) == "number" then
        return ("%.17g"):format(value)
    elseif type(value) ~= "table" then
        return value == nil and "null" or tostring(value)
    end
    local parts = {}
    for i, item in ipairs(value) do
        parts[i] = json.encode(item)
    end
    if #parts > 0 then
        return "[" .. table.concat(parts, ",") .. "]"
    end
    for key, item in pairs(value) do
        parts[#parts + 1] = json.encode(key) .. ":" .. json.encode(item)
    end
    return "{" .. table.concat(parts, ",") .. "}"
end

--- Returns the string that begins at `at`, and where the text goes on.
---@param text string
---@param at integer
---@return string, integer
local function readString(text, at)
    local parts = {}
    at = at + 1
    while true do
        local plain, mark, after = text:match('^([^"\\]*)(.)()', at)
        parts[#parts + 1] = plain
        if mark == '"' then
            return table.concat(parts), after
        end
        local letter = text:sub(after, after)
        if letter == "u" then -- Only control characters are written so.
            parts[#parts + 1], at = string.char(tonumber(text:sub(after + 1, after + 4), 16)), after + 5
        else
            parts[#parts + 1], at = escapes[letter] or letter, after + 1
        end
    end
end

---@param text string
---@param at integer
---@return any, integer
local function read(text, at)
    at = text:match("^[%s,:]*()", at)
    local first = text:sub(at, at)
    if first == '"' then
        return readString(text, at)
    elseif first ~= "[" and first ~= "{" then
        local word, after = text:match("^([^%s,%]}]+)()", at)
        return tonumber(word) or ({ ["true"] = true, ["false"] = false })[word], after
    end
    local items = {}
    at = at + 1
    while not text:match("^%s*[%]}]", at) do
        ---@type any
        local key = #items + 1
        if first == "{" then
            key, at = read(text, at)
        end
        items[key], at = read(text, at)
    end
    return items, text:match("^%s*.()", at)
end

---@param text string
---@return any
function json.decode(text)
    return (read(text, 1))
end

return json
