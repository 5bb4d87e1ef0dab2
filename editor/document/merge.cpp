#include "editor/document/merge.h"

#include "core/model/json_reader.h"
#include "core/model/project_files.h"
#include "editor/document/names.h"

#include <nlohmann/json.hpp>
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

class Merger {
public:
    std::vector<Problem> problems;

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
            conflict(path, translate("merge", "ours is %1 and theirs is %2")
                               .arg(jsonText(ours))
                               .arg(jsonText(theirs)));
        } else {
            conflict(path);
        }
    }

private:
    static View defaultsOf(const Type& type) { return {&type, type.defaults, type.defaults}; }

    void conflict(const std::string& path,
                  std::string cause = translate("merge", "both sides changed it")) {
        problems.push_back({"", path, std::move(cause)});
    }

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
        if (&type == &typeOf<Sprite>())
            mergeWhole(static_cast<Sprite*>(out.data)->image, recordIn<Sprite>(base).image,
                       recordIn<Sprite>(theirs).image, "pixels");
    }

    void mergeKeyed(const Slot& out, const KeyedList& base, const KeyedList& ours,
                    const KeyedList& theirs, const std::string& path) {
        const bool weReordered = ours.orderAmong(base) != base.orderAmong(ours);
        const KeyedList& leading = weReordered ? ours : theirs;
        std::vector<std::string> keys = leading.order;
        for (const std::string& key : (weReordered ? theirs : ours).order)
            if (!leading.items.contains(key))
                keys.push_back(key);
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
                // Two people who each add a crate have both called it the same.
                const std::string id =
                    uniqueName(key, [&](const std::string& n) { return taken.contains(n); });
                taken.insert(id);
                add(our);
                add(their).find("id").set(id);
                problems.push_back(
                    {"", place,
                     translate("merge", "both sides added it; theirs is now \"%1\"").arg(id),
                     false});
            } else if (our && their) {
                merge(add(our), old ? old : defaultsOf(*our.type), our, their, place);
            } else if (const View& kept = our ? our : their; !old || !isSame(old, kept)) {
                add(kept);
                if (old)
                    conflict(place,
                             translate("merge", "one side removed it and the other changed it"));
            }
        }
    }

    void mergeCells(Layer& out, const Layer& base, const Layer& theirs, const std::string& path) {
        // Each side numbers its tilesets in its own way.
        const auto asOurs = [&out](const Layer& from, int x, int y) {
            const Cell cell = from.grid.at(x, y);
            if (!cell)
                return cell;
            const std::string& name = from.tilesets[static_cast<std::size_t>(cell.tileset())];
            auto listed = std::find(out.tilesets.begin(), out.tilesets.end(), name);
            if (listed == out.tilesets.end())
                listed = out.tilesets.insert(listed, name);
            return Cell(cell.tile(), static_cast<int>(listed - out.tilesets.begin()), cell.flips());
        };
        const auto mergeCell = [&](int x, int y) {
            const Cell old = asOurs(base, x, y);
            const Cell their = asOurs(theirs, x, y);
            const Cell our = out.grid.at(x, y);
            if (our == old && their != old)
                out.grid.set(x, y, their);
            else if (their != old && their != our)
                conflict(
                    path,
                    translate("merge", "both sides painted column %1 of row %2").arg(x).arg(y));
        };
        theirs.grid.forEach([&](int x, int y, Cell) { mergeCell(x, y); });
        base.grid.forEach([&](int x, int y, Cell) {
            if (!theirs.grid.at(x, y))
                mergeCell(x, y);
        });
    }
};

/// `find` gives the record that `file` becomes in a project.
template <class Find>
MergeResult mergeAs(const std::string& file, const std::array<MergeInput, 3>& inputs, Find find) {
    std::vector<Project> sides;
    for (const MergeInput& input : inputs) {
        Files files = {{settingsFile, "{}"}};
        const bool absent = input.text.empty(); // The base, when both sides added the file.
        if (!absent)
            files[file] = input.text;
        try {
            sides.push_back(readProject(files));
        } catch (const Error& error) {
            throw Error(input.name, error.problem().place, error.problem().cause);
        }
    }
    Project merged = sides[1];
    Merger merger;
    merger.merge(Slot::of(find(merged)), View::of(find(sides[0])), View::of(find(sides[1])),
                 View::of(find(sides[2])), "");
    return {writeProject(merged).written.at(file), std::move(merger.problems)};
}

} // namespace

MergeResult mergeFile(const MergeInput& base, const MergeInput& ours, const MergeInput& theirs) {
    std::set<std::string> keys;
    for (const MergeInput* input : {&ours, &theirs}) {
        try {
            const nlohmann::json json = parseJson(input->text);
            for (const auto& entry : json.items())
                keys.insert(entry.key());
        } catch (const Error& error) {
            throw error.within(input->name);
        }
    }
    const auto fit = [&](const Type& type) {
        return std::count_if(keys.begin(), keys.end(),
                             [&](const std::string& key) { return type.property(key); });
    };

    auto bestFit = fit(typeOf<Settings>());
    std::function<MergeResult()> merge = [&] {
        return mergeAs(settingsFile, {base, ours, theirs},
                       [](Project& p) -> Settings& { return p.settings; });
    };
    forEachAssetKind([&]<class T>(const AssetKind& kind, Assets<T> Project::* member) {
        if (fit(typeOf<T>()) <= bestFit)
            return;
        bestFit = fit(typeOf<T>());
        merge = [&, kind, member] {
            return mergeAs(assetFile(kind, "merged"), {base, ours, theirs},
                           [member](Project& p) -> T& { return (p.*member)["merged"].edit(); });
        };
    });
    return merge();
}

} // namespace dabble
