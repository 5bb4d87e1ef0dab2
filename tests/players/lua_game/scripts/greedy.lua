-- It runs out of its budget, which must happen on the same lap everywhere.
function start()
    local kept = {}
    while true do
        vars.laps = #kept
        kept[#kept + 1] = {("x"):rep(#kept % 90) .. #kept, function() return kept end}
    end
end
