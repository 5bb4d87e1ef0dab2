#include "core/model/schema/schema.h"

#include <charconv>

namespace dabble {
namespace {

using Shape = Type::Shape;

std::string_view takeSegment(std::string_view& path) {
    const std::string_view segment = path.substr(0, path.find('.'));
    path.remove_prefix(std::min(path.size(), segment.size() + 1));
    return segment;
}

std::optional<std::size_t> indexBelow(std::string_view segment, std::size_t size) {
    std::size_t index = 0;
    const char* end = segment.data() + segment.size();
    const auto [last, error] = std::from_chars(segment.data(), end, index);
    if (error != std::errc() || last != end || index >= size)
        return std::nullopt;
    return index;
}

std::uint64_t bitOf(const Type& record, const Property& field) {
    return std::uint64_t{1} << (&field - record.properties.data());
}

struct Limiter {
    const Hints* hints;

    void operator()(double& number) const {
        number = std::clamp(std::isnan(number) ? 0 : number, hints->min, hints->max);
        if (hints->whole)
            number = std::round(number);
    }
    void operator()(int& number) const {
        number = static_cast<int>(std::clamp<double>(number, hints->min, hints->max));
    }
    void operator()(Vec2& vector) const {
        (*this)(vector.x);
        (*this)(vector.y);
    }
    void operator()(Range& range) const {
        (*this)(range.min);
        (*this)(range.max);
        range.max = std::max(range.min, range.max);
    }
    void operator()(Range2& ranges) const {
        (*this)(ranges.x);
        (*this)(ranges.y);
    }
    void operator()(RandomSize& size) const {
        (*this)(size.width);
        if (size.height)
            (*this)(*size.height);
    }
    void operator()(Formula& formula) const {
        if (formula.lua.empty())
            (*this)(formula.number);
    }
    void operator()(Formula2& formulas) const {
        (*this)(formulas.x);
        (*this)(formulas.y);
    }
    void operator()(VariableValue& value) const {
        if (value.kind == VariableKind::Number)
            (*this)(value.number);
    }
    template <class Unlimited> void operator()(Unlimited& /*value*/) const {}
};

} // namespace

const Property* Type::property(std::string_view key) const {
    for (const Property& candidate : properties)
        if (candidate.key == key)
            return &candidate;
    return nullptr;
}

View View::field(const Property& field) const {
    View view{field.type, field.read(data), field.read(initial), &field};
    if (type->given)
        view.overridden = (type->given(data) & bitOf(*type, field)) != 0;
    return view;
}

View View::item(std::size_t index) const {
    return {type->item, type->at(data, index), type->item->defaults, property};
}

View View::find(std::string_view path) const {
    if (path.empty())
        return *this;
    if (type->shape == Shape::Optional)
        return size() > 0 ? item(0).find(path) : View();
    const std::string_view segment = takeSegment(path);
    if (type->shape == Shape::List) {
        const auto index = indexBelow(segment, size());
        return index ? item(*index).find(path) : View();
    }
    const Property* next = type->property(segment);
    return next ? field(*next).find(path) : View();
}

void View::walk(const std::string& path,
                const std::function<void(const std::string&, const View&)>& visit) const {
    if (type->shape == Shape::Optional) {
        if (size() > 0)
            item(0).walk(path, visit);
        return;
    }
    visit(path, *this);
    for (const Property& next : type->properties)
        field(next).walk(joinPath(path, next.key), visit);
    if (type->shape == Shape::List)
        for (std::size_t i = 0; i < size(); ++i)
            item(i).walk(joinPath(path, std::to_string(i)), visit);
}

Slot Slot::field(const Property& field) const {
    if (type->editGiven)
        type->editGiven(data) |= bitOf(*type, field);
    return {field.type, field.edit(data), &field};
}

Slot Slot::content() const {
    if (type->shape != Shape::Optional)
        return *this;
    return type->size(data) > 0 ? Slot{type->item, type->editAt(data, 0), property} : append();
}

Slot Slot::find(std::string_view path) const {
    if (path.empty())
        return *this;
    if (type->shape == Shape::Optional)
        return content().find(path);
    const std::string_view segment = takeSegment(path);
    if (type->shape == Shape::List) {
        const auto index = indexBelow(segment, type->size(data));
        return index ? Slot{type->item, type->editAt(data, *index), property}.find(path) : Slot();
    }
    const Property* next = type->property(segment);
    return next ? field(*next).find(path) : Slot();
}

void Slot::set(const Value& value) const {
    type->set(data, limited(value, property->hints));
}

void Slot::revert(std::string_view path) const {
    const View current = View{type, data, type->defaults}.find(path);
    if (!current)
        return;
    current.type->assign(find(path).data, current.initial);
    if (current.overridden) {
        const Slot parent = find(splitPath(path).first).content();
        parent.type->editGiven(parent.data) &= ~bitOf(*parent.type, *current.property);
    }
}

void Slot::copy(std::string_view path, const View& from) const {
    const View wanted = from.find(path);
    const Slot slot = wanted && wanted.overridden != false ? find(path) : Slot();
    if (slot)
        slot.type->assign(slot.data, wanted.data);
    else
        revert(path);
}

Value limited(Value value, const Hints& hints) {
    std::visit(Limiter{&hints}, value);
    return value;
}

std::string joinPath(std::string_view parent, std::string_view child) {
    std::string path(parent);
    if (!path.empty() && !child.empty())
        path += '.';
    return path.append(child);
}

std::pair<std::string_view, std::string_view> splitPath(std::string_view path) {
    const std::size_t dot = path.rfind('.');
    if (dot == std::string_view::npos)
        return {{}, path};
    return {path.substr(0, dot), path.substr(dot + 1)};
}

std::string labelFor(std::string_view key) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> names = {
        {{"hud_level", "HUD level"},
         {"shows_hud", "Shows HUD"},
         {"id", "ID"},
         {"js", "JavaScript"},
         {"latin1", "Latin-1"},
         {"zzfx", "ZzFX"},
         {"zzfxm", "ZzFXM"}}};
    for (const auto& [written, shown] : names)
        if (key == written)
            return std::string(shown);
    std::string label(key);
    std::replace(label.begin(), label.end(), '_', ' ');
    // Keys are spelt as in code, and labels as in the manual.
    if (const std::size_t at = label.find("olor"); at != std::string::npos)
        label.insert(at + 3, "u");
    if (!label.empty() && label[0] >= 'a' && label[0] <= 'z')
        label[0] = static_cast<char>(label[0] - 'a' + 'A');
    return label;
}

const char* unitSymbol(Unit unit) {
    constexpr std::array symbols = {"",     "u",     "u/s",   "u/s²",  "s",  "/s",
                                    "rad",  "rad/s", "rad/u", "kg",    "px", "Hz",
                                    "u²/s", "N",     "N·u",   "bytes", "×"};
    static_assert(symbols.size() == static_cast<std::size_t>(Unit::Factor) + 1);
    return symbols[static_cast<std::size_t>(unit)];
}

} // namespace dabble
