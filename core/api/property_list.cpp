#include "core/api/property_list.h"

#include "core/api/world_json.h"
#include "core/model/io/json_writer.h"

namespace dabble {

namespace {

class PropertyLister {
public:
    void add(const std::string& path, const View& view) {
        using Shape = Type::Shape;
        // The host gives the pose, and rules are not tuning.
        constexpr std::array leftOut = {"transform.position", "transform.rotation", "rules",
                                        "animator"};
        if ((view.property && view.property->hints.hidden) ||
            std::count(leftOut.begin(), leftOut.end(), path) > 0)
            return;
        if (view.type->shape == Shape::Leaf)
            addLeaf(path, view);
        for (const Property& property : view.type->properties)
            add(joinPath(path, property.key), view.field(property));
        if (view.type->shape == Shape::Optional && view.size() > 0)
            add(path, view.item(0));
        if (view.type->shape == Shape::List && view.type->item->shape == Shape::Record)
            for (std::size_t i = 0; i < view.size(); ++i)
                add(joinPath(path, std::to_string(i)), view.item(i));
    }

    std::vector<std::string> rows;

private:
    void addLeaf(const std::string& path, const View& leaf) {
        const auto addRow = [&](const char* part, const char* kind, const std::string& value) {
            const Hints& hints = leaf.property->hints;
            rows.push_back("{\"path\":" + jsonString(path + part) +
                           ",\"kind\":" + jsonString(kind) + ",\"value\":" + value + ",\"min\":" +
                           numberText(hints.min) + ",\"max\":" + numberText(hints.max) +
                           ",\"unit\":" + jsonString(unitSymbol(hints.unit)) + ",\"choices\":" +
                           namesJson({leaf.type->choices.begin(), leaf.type->choices.end()}) + "}");
        };
        const auto addRange = [&](const char* part, Range range) {
            addRow(part, "range", "[" + numberText(range.min) + "," + numberText(range.max) + "]");
        };
        const Value value = leaf.value();
        if (const auto* range = std::get_if<Range>(&value)) {
            addRange("", *range);
        } else if (const auto* ranges = std::get_if<Range2>(&value)) {
            addRange(".x", ranges->x);
            addRange(".y", ranges->y);
        } else if (const auto* size = std::get_if<RandomSize>(&value)) {
            addRange(size->height ? ".x" : "", size->width);
            if (size->height)
                addRange(".y", *size->height);
        } else if (!std::holds_alternative<std::string>(value)) {
            addRow("", kindOf(leaf), jsonText(leaf));
        }
    }

    static const char* kindOf(const View& leaf) {
        const Value value = leaf.value();
        return !leaf.type->choices.empty()            ? "choice"
               : std::holds_alternative<bool>(value)  ? "flag"
               : std::holds_alternative<Color>(value) ? "color"
               : std::holds_alternative<Vec2>(value)  ? "vector"
               : std::holds_alternative<int>(value)   ? "whole"
                                                      : "number";
    }
};

} // namespace

std::string propertiesJson(const Entity& entity) {
    PropertyLister lister;
    lister.add("", View::of(entity));
    return jsonLines(lister.rows, 0);
}

} // namespace dabble
