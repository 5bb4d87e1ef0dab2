#include "editor/document/storage/record_merge.h"

#include "core/model/assets/project.h"
#include "core/model/io/json_writer.h"
#include "editor/document/names.h"

#include <set>

namespace dabble {

namespace {

template <class T> const T& recordIn(const View& view) {
    return *static_cast<const T*>(view.data);
}

bool isSame(const View& a, const View& b) {
    return a.overridden == b.overridden && a.type->equal(a.data, b.data);
}

/// Items are matched by their id or name where they have one, and otherwise by position.
bool hasKeys(const Type& item) {
    return !item.properties.empty() &&
           (item.properties[0].key == "id" || item.properties[0].key == "name");
}

bool holdsMergeBase(const Property& property) {
    return property.type->item && property.type->item->property("base");
}

struct KeyedList {
    std::vector<std::string> order;
    std::map<std::string, View> items;

    explicit KeyedList(const View& list) {
        for (std::size_t i = 0; i < list.size(); ++i) {
            const Value key = list.item(i).field(list.type->item->properties[0]).value();
            order.push_back(std::holds_alternative<int>(key) ? std::to_string(std::get<int>(key))
                                                             : std::get<std::string>(key));
            items.emplace(order.back(), list.item(i));
        }
    }

    View find(const std::string& key) const { return items.contains(key) ? items.at(key) : View(); }

    std::vector<std::string> orderAmong(const KeyedList& other) const {
        std::vector<std::string> shared = order;
        std::erase_if(shared, [&](const std::string& key) { return !other.items.contains(key); });
        return shared;
    }
};

/// The keys of `leading` in its order. Each key that only `other` has comes before the shared key
/// that follows it there, so a layer that was added at the back stays at the back.
std::vector<std::string> interleaved(const KeyedList& leading, const KeyedList& other) {
    std::map<std::string, std::vector<std::string>> before;
    std::vector<std::string> waiting;
    for (const std::string& key : other.order)
        if (!leading.items.contains(key))
            waiting.push_back(key);
        else if (!waiting.empty())
            before[key] = std::exchange(waiting, {});
    std::vector<std::string> keys;
    for (const std::string& key : leading.order) {
        if (auto group = before.extract(key))
            keys.insert(keys.end(), group.mapped().begin(), group.mapped().end());
        keys.push_back(key);
    }
    keys.insert(keys.end(), waiting.begin(), waiting.end());
    return keys;
}

class Merger {
public:
    std::vector<Conflict> conflicts;

    /// `out` holds our value already.
    void merge(const Slot& out, const View& base, const View& ours, const View& theirs,
               const std::string& path) {
        const Type& type = *out.type;
        if (isSame(ours, theirs) || isSame(base, theirs))
            return;
        if (isSame(base, ours)) {
            type.assign(out.data, theirs.data);
        } else if (type.shape == Type::Shape::Record) {
            mergeRecord(out, base, ours, theirs, path);
        } else if (type.shape == Type::Shape::List && hasKeys(*type.item)) {
            mergeKeyed(out, KeyedList(base), KeyedList(ours), KeyedList(theirs), path);
        } else if (type.shape == Type::Shape::Optional && ours.size() == 1 && theirs.size() == 1) {
            merge(out.content(), base.size() > 0 ? base.item(0) : defaultsOf(*type.item),
                  ours.item(0), theirs.item(0), path);
        } else if (type.shape == Type::Shape::List && ours.size() == base.size() &&
                   theirs.size() == base.size()) {
            for (std::size_t i = 0; i < base.size(); ++i)
                merge(out.find(std::to_string(i)), base.item(i), ours.item(i), theirs.item(i),
                      joinPath(path, std::to_string(i)));
        } else if (type.shape == Type::Shape::Leaf) {
            conflicts.push_back({Conflict::Kind::Changed, path, jsonText(ours), jsonText(theirs)});
        } else {
            conflict(path);
        }
    }

private:
    static View defaultsOf(const Type& type) { return {&type, type.defaults, type.defaults}; }

    void conflict(const std::string& path) { conflicts.push_back({Conflict::Kind::Whole, path}); }

    template <class T>
    void mergeWhole(T& out, const T& base, const T& theirs, const std::string& path) {
        if (out == base)
            out = theirs;
        else if (theirs != base && theirs != out)
            conflict(path);
    }

    static void mergeHeld(std::vector<std::string>& out, const std::vector<std::string>& base,
                          const std::vector<std::string>& theirs) {
        std::set<std::string> paths(out.begin(), out.end());
        for (const std::string& path : base)
            if (std::count(theirs.begin(), theirs.end(), path) == 0)
                paths.erase(path);
        for (const std::string& path : theirs)
            if (std::count(base.begin(), base.end(), path) == 0)
                paths.insert(path);
        out.assign(paths.begin(), paths.end());
    }

    void mergeRecord(const Slot& out, const View& base, const View& ours, const View& theirs,
                     const std::string& path) {
        const Type& type = *out.type;
        const bool isLayer = &type == typeOf<Level>().property("layers")->type->item;
        for (const Property& property : type.properties) {
            const View their = theirs.field(property);
            if ((isLayer && property.key == "tilesets") || isSame(base.field(property), their))
                continue;
            // A mix of two merge bases would match no version of the source. Either whole base
            // works, since the next reload finds the other side's changes already made.
            if (holdsMergeBase(property) && !isSame(base.field(property), ours.field(property)))
                continue;
            if (their.overridden && !*their.overridden &&
                isSame(base.field(property), ours.field(property)))
                out.revert(property.key);
            else if (!isSame(ours.field(property), their))
                merge(out.field(property), base.field(property), ours.field(property), their,
                      joinPath(path, property.key));
        }
        mergeWhole(type.editUnknown(out.data), type.unknown(base.data), type.unknown(theirs.data),
                   path);
        if (isLayer)
            mergeCells(*static_cast<Layer*>(out.data), recordIn<Layer>(base),
                       recordIn<Layer>(theirs), path);
        if (&type == &typeOf<Entity>())
            mergeHeld(static_cast<Entity*>(out.data)->heldOverrides,
                      recordIn<Entity>(base).heldOverrides, recordIn<Entity>(theirs).heldOverrides);
        if (&type == &typeOf<Recording>())
            mergeWhole(static_cast<Recording*>(out.data)->samples,
                       recordIn<Recording>(base).samples, recordIn<Recording>(theirs).samples,
                       path);
        if (&type == &typeOf<SpriteSource>())
            mergeWhole(static_cast<SpriteSource*>(out.data)->untouched,
                       recordIn<SpriteSource>(base).untouched,
                       recordIn<SpriteSource>(theirs).untouched, "untouched");
        if (&type == &typeOf<Sprite>())
            mergeWhole(static_cast<Sprite*>(out.data)->image, recordIn<Sprite>(base).image,
                       recordIn<Sprite>(theirs).image, "pixels");
    }

    void mergeKeyed(const Slot& out, const KeyedList& base, const KeyedList& ours,
                    const KeyedList& theirs, const std::string& path) {
        const bool weReordered = ours.orderAmong(base) != base.orderAmong(ours);
        const std::vector<std::string> keys =
            weReordered ? interleaved(ours, theirs) : interleaved(theirs, ours);
        std::set<std::string> taken(keys.begin(), keys.end());

        const bool ofEntities = out.type->item == &typeOf<Entity>();
        out.type->assign(out.data, out.type->defaults);
        const auto add = [&](const View& item) {
            const Slot slot = out.append();
            slot.type->assign(slot.data, item.data);
            return slot;
        };
        for (const std::string& key : keys) {
            const View old = base.find(key);
            const View our = ours.find(key);
            const View their = theirs.find(key);
            const std::string place = ofEntities ? key : joinPath(path, key);
            if (our && their && !old && ofEntities && !isSame(our, their)) {
                // Both sides added an entity with this id, so theirs gets a new id.
                const std::string id =
                    uniqueName(key, [&](const std::string& n) { return taken.contains(n); });
                taken.insert(id);
                add(our);
                add(their).find("id").set(id);
                conflicts.push_back({Conflict::Kind::Renamed, place, key, id});
            } else if (our && their) {
                merge(add(our), old ? old : defaultsOf(*our.type), our, their, place);
            } else if (const View& kept = our ? our : their; !old || !isSame(old, kept)) {
                add(kept);
                if (old)
                    conflicts.push_back({Conflict::Kind::Removed, place});
            }
        }
    }

    void mergeCells(Layer& out, const Layer& base, const Layer& theirs, const std::string& path) {
        // Each side numbers its tilesets in its own way, so cells are compared in one numbering.
        std::vector<std::string> names = out.tilesets;
        const auto slotAmong = [](std::vector<std::string>& list, const std::string& name) {
            const auto slot = std::find(list.begin(), list.end(), name) - list.begin();
            if (slot == std::ssize(list))
                list.push_back(name);
            return static_cast<int>(slot);
        };
        const auto cellOf = [&](const Layer& from, int x, int y, std::vector<std::string>& list) {
            const Cell cell = from.grid.at(x, y);
            const auto slot = static_cast<std::size_t>(cell.tileset());
            return cell ? Cell(cell.tile(), slotAmong(list, from.tilesets[slot]), cell.flips())
                        : cell;
        };
        const auto mergeCell = [&](int x, int y) {
            const Cell old = cellOf(base, x, y, names);
            const Cell their = cellOf(theirs, x, y, names);
            if (their == old)
                return;
            if (const Cell our = cellOf(out, x, y, names); our == old)
                out.grid.set(x, y, cellOf(theirs, x, y, out.tilesets));
            else if (their != our)
                conflicts.push_back({Conflict::Kind::Cell, path, {}, {}, x, y});
        };
        if (out.looseTiles == theirs.looseTiles && base.looseTiles != theirs.looseTiles)
            for (LooseTile& tile : out.looseTiles)
                if (const auto slot = static_cast<std::size_t>(tile.tileset);
                    slot < theirs.tilesets.size())
                    tile.tileset = slotAmong(out.tilesets, theirs.tilesets[slot]);
        theirs.grid.forEach([&](int x, int y, Cell) { mergeCell(x, y); });
        base.grid.forEach([&](int x, int y, Cell) {
            if (!theirs.grid.at(x, y))
                mergeCell(x, y);
        });
    }
};

} // namespace

std::vector<Conflict> mergeRecords(const Slot& out, const View& base, const View& ours,
                                   const View& theirs) {
    Merger merger;
    merger.merge(out, base, ours, theirs, "");
    return std::move(merger.conflicts);
}

} // namespace dabble
