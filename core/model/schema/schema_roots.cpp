// Builds each `Type` from its C++ type. The templates live here so that they compile once.

#include "core/model/assets/bundle_manifest.h"
#include "core/model/assets/project.h"
#include "core/model/schema/schema.h"

#include <atomic>
#include <mutex>

namespace dabble {
namespace {

template <class T> const T& as(const void* data) {
    return *static_cast<const T*>(data);
}

template <class T> T& as(void* data) {
    return *static_cast<T*>(data);
}

std::string snakeCase(std::string_view name) {
    std::string key;
    for (const char letter : name) {
        const bool upper = letter >= 'A' && letter <= 'Z';
        if (upper)
            key += '_';
        key += upper ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return key;
}

/// Looks through a wrapper to the value that paths see.
template <class T> struct Unwrap {
    using Inner = T;
    static const T* read(const T& value) { return &value; }
    static T& edit(T& value) { return value; }
};

template <class T> struct Unwrap<Shared<T>> {
    using Inner = T;
    static const T* read(const Shared<T>& value) { return value.get(); }
    static T& edit(Shared<T>& value) { return value.edit(); }
};

/// Finds the fields of a record that `Holder` is or holds.
template <class Holder> struct Fields {
    using Record = Holder;
    static auto& of(auto& holder) { return holder; }
};

template <class T> struct Fields<Overrides<T>> {
    using Record = T;
    static auto& of(auto& holder) { return holder.values; }
};

/// What all of the hundreds of properties share. It is no template, so that it is compiled once.
void addProperty(Type& record, const PropertyNotes& notes, const Type& (*type)(),
                 const void* field) {
    const std::string key = snakeCase(notes.name);
    record.properties.push_back(
        {key, labelFor(key), notes.help, notes.hints, &type(),
         static_cast<const char*>(field) - static_cast<const char*>(record.defaults)});
    const char*& group = record.properties.back().hints.group;
    if (std::string_view(group) == firstRows)
        group = "";
    else if (*group == 0 && record.properties.size() > 1)
        group = record.properties[record.properties.size() - 2].hints.group;
}

template <class Record> struct PropertyCollector {
    Type& type;
    const Record& defaults; ///< It is `type.defaults`, or inside that.

    template <int... Index> void collect(std::integer_sequence<int, Index...> /*ranks*/) {
        (Record::describe(Rank<Index>(), *this), ...);
    }

    template <class Field> void field(Field Record::* member, const PropertyNotes& notes) {
        addProperty(type, notes, typeOf<Field>, &(defaults.*member));
    }
};

template <class Holder> void describeRecord(Type& type) {
    using Record = typename Fields<Holder>::Record;
    PropertyCollector<Record>{type, Fields<Holder>::of(as<Holder>(type.defaults))}.collect(
        std::make_integer_sequence<int, decltype(Record::propertyCount(TopRank()))::value>());
    type.shape = Type::Shape::Record;
    type.unknown = [](const void* r) -> const UnknownKeys& {
        return Fields<Holder>::of(as<Holder>(r)).unknown;
    };
    type.editUnknown = [](void* r) -> UnknownKeys& {
        return Fields<Holder>::of(as<Holder>(r)).unknown;
    };
}

template <class T> void describeShape(Type& type, const T* /*tag*/) {
    if constexpr (requires { typename T::Self; }) {
        describeRecord<T>(type);
        if constexpr (requires(T record) { record.uses(""); })
            type.uses = [](const void* r, std::string_view key) { return as<T>(r).uses(key); };
    } else if constexpr (std::is_enum_v<T>) {
        const auto names = choicesOf(T());
        type.choices.assign(names.begin(), names.end());
        if constexpr (requires { choiceHelpOf(T()); })
            type.choiceHelp = choiceHelpOf(T());
        type.get = [](const void* leaf) { return Value(static_cast<int>(as<T>(leaf))); };
        type.set = [](void* leaf, const Value& v) {
            as<T>(leaf) = static_cast<T>(std::get<int>(v));
        };
    } else {
        type.get = [](const void* leaf) { return Value(as<T>(leaf)); };
        type.set = [](void* leaf, const Value& v) { as<T>(leaf) = std::get<T>(v); };
    }
}

void describeShape(Type& type, const Shared<std::string>* /*tag*/) {
    using Text = Shared<std::string>;
    type.get = [](const void* leaf) { return Value(*as<Text>(leaf)); };
    type.set = [](void* leaf, const Value& v) { as<Text>(leaf) = std::get<std::string>(v); };
}

void describeShape(Type& type, const ScriptSource* /*tag*/) {
    type.get = [](const void* leaf) { return Value(as<ScriptSource>(leaf).text()); };
    type.set = [](void* leaf, const Value& v) {
        as<ScriptSource>(leaf) = ScriptSource(std::get<std::string>(v));
    };
}

template <class T> void describeShape(Type& type, const Overrides<T>* /*tag*/) {
    describeRecord<Overrides<T>>(type);
    type.given = [](const void* r) { return as<Overrides<T>>(r).given; };
    type.editGiven = [](void* r) -> std::uint64_t& { return as<Overrides<T>>(r).given; };
}

template <class T> void describeShape(Type& type, const std::vector<T>* /*tag*/) {
    using List = std::vector<T>;
    type.shape = Type::Shape::List;
    type.item = &typeOf<typename Unwrap<T>::Inner>();
    type.size = [](const void* list) { return as<List>(list).size(); };
    type.at = [](const void* list, std::size_t i) -> const void* {
        return Unwrap<T>::read(as<List>(list)[i]);
    };
    type.editAt = [](void* list, std::size_t i) -> void* {
        return &Unwrap<T>::edit(as<List>(list)[i]);
    };
    type.append = [](void* list) -> void* {
        return &Unwrap<T>::edit(as<List>(list).emplace_back());
    };
    type.erase = [](void* list, std::size_t i) {
        as<List>(list).erase(as<List>(list).begin() + static_cast<std::ptrdiff_t>(i));
    };
}

template <class Maybe, class T> void describeOptional(Type& type) {
    type.shape = Type::Shape::Optional;
    type.item = &typeOf<T>();
    type.size = [](const void* maybe) -> std::size_t { return as<Maybe>(maybe) ? 1 : 0; };
    type.at = [](const void* maybe, std::size_t) -> const void* { return &*as<Maybe>(maybe); };
    type.editAt = [](void* maybe, std::size_t) -> void* { return &*as<Maybe>(maybe); };
    type.append = [](void* maybe) -> void* { return &as<Maybe>(maybe).emplace(); };
    type.erase = [](void* maybe, std::size_t) { as<Maybe>(maybe).reset(); };
}

template <class T> void describeShape(Type& type, const std::optional<T>* /*tag*/) {
    describeOptional<std::optional<T>, T>(type);
}

template <class T> void describeShape(Type& type, const Boxed<T>* /*tag*/) {
    describeOptional<Boxed<T>, T>(type);
}

/// Where one type is kept. A type may hold a list of its own kind, so it is made before it is
/// described, and other threads see it only when all that it refers to is complete.
struct TypeCell {
    Type* made = nullptr;
    std::atomic<const Type*> complete = nullptr;
};

const Type& buildType(TypeCell& cell, void (*describe)(Type&)) {
    static std::recursive_mutex mutex;
    static std::vector<TypeCell*> building;
    const std::lock_guard lock(mutex);
    if (cell.made)
        return *cell.made;
    cell.made = new Type(); // It is never destroyed, which would take code for each type.
    building.push_back(&cell);
    describe(*cell.made);
    if (building.front() == &cell)
        for (TypeCell* each : std::exchange(building, {}))
            each->complete = each->made;
    return *cell.made;
}

} // namespace

template <class T> const Type& typeOf() {
    static TypeCell cell;
    if (const Type* type = cell.complete)
        return *type;
    return buildType(cell, [](Type& made) {
        const T* const defaults = new T();
        made.defaults = defaults;
        made.equal = [](const void* a, const void* b) { return as<T>(a) == as<T>(b); };
        made.assign = [](void* to, const void* from) { as<T>(to) = as<T>(from); };
        describeShape(made, defaults);
    });
}

template const Type& typeOf<Settings>();
template const Type& typeOf<Level>();
template const Type& typeOf<Entity>();
template const Type& typeOf<Prefab>();
template const Type& typeOf<Sequence>();
template const Type& typeOf<Key>();
template const Type& typeOf<Cue>();
template const Type& typeOf<Track>();
template const Type& typeOf<Door>();
template const Type& typeOf<Surface>();
template const Type& typeOf<AnimationRule>();
template const Type& typeOf<Buoyancy>();
template const Type& typeOf<Rule>();
template const Type& typeOf<RuleAction>();
template const Type& typeOf<Comparison>();
template const Type& typeOf<Variable>();
template const Type& typeOf<EntityVariable>();
template const Type& typeOf<Script>();
template const Type& typeOf<Layer>();
template const Type& typeOf<Tileset>();
template const Type& typeOf<TileRule>();
template const Type& typeOf<Sprite>();
template const Type& typeOf<SpriteSource>();
template const Type& typeOf<FontOptions>();
template const Type& typeOf<Palette>();
template const Type& typeOf<Sound>();
template const Type& typeOf<Recording>();
template const Type& typeOf<Song>();
template const Type& typeOf<Instrument>();
template const Type& typeOf<OrderStep>();
template const Type& typeOf<ChannelMix>();
template const Type& typeOf<Music>();
template const Type& typeOf<Rhythm>();
template const Type& typeOf<Replay>();
template const Type& typeOf<Expectation>();
template const Type& typeOf<ExportPreset>();
template const Type& typeOf<BakeSettings>();
template const Type& typeOf<BundleManifest>();
template const Type& typeOf<Color>();
template const Type& typeOf<CustomProperties>();

} // namespace dabble
