#include "editor/document/storage/differences.h"

#include "core/model/io/json_writer.h"
#include "editor/document/text.h"
#include "editor/document/tunable_parameters.h"

#include <QCoreApplication>

namespace dabble {
namespace {

constexpr std::size_t mostDifferences = 200;

class Differences {
    Q_DECLARE_TR_FUNCTIONS(dabble::Differences)

public:
    std::vector<Difference> found;

    /// Either `a` or `b` may be null.
    template <class T> void compare(const QString& what, const T* a, const T* b) {
        if (!a || !b) {
            add({what, presence(a), presence(b)});
            return;
        }
        const std::size_t before = found.size();
        if (a != b && *a != *b) {
            compareParts(what, *a, *b);
            // Pixels and tiles are not properties, so a change to them gets a general entry.
            if (found.size() == before)
                add({what, tr("as pinned"), tr("changed")});
        }
    }

    template <class Map, class Name> void compareAll(const Map& a, const Map& b, Name nameOf) {
        for (const auto& [key, item] : a)
            compare(nameOf(key), &*item, b.contains(key) ? &*b.at(key) : nullptr);
        for (const auto& [key, item] : b)
            if (!a.contains(key))
                add({nameOf(key), presence(false), presence(true)});
    }

private:
    static QString presence(bool isThere) { return isThere ? tr("present") : tr("absent"); }
    static QString within(const QString& outer, const QString& inner) {
        return outer.isEmpty() ? inner : outer + " › " + inner;
    }

    void add(Difference difference) {
        if (found.size() < mostDifferences)
            found.push_back(std::move(difference));
    }

    template <class T> void compareParts(const QString& what, const T& a, const T& b) {
        compareViews(what, View::of(a), View::of(b));
    }

    void compareParts(const QString& what, const Script& a, const Script& b) {
        const QStringList old = qt(a.code.text()).split('\n');
        const QStringList now = qt(b.code.text()).split('\n');
        const auto line =
            std::mismatch(old.begin(), old.end(), now.begin(), now.end()).first - old.begin();
        add({within(what, tr("line %1").arg(line + 1)), old.value(line).trimmed(),
             now.value(line).trimmed()});
    }

    void compareParts(const QString& what, const Level& a, const Level& b) {
        const auto byName = [](const auto& list, auto name) {
            std::map<std::string_view, decltype(list.front().get())> items;
            for (const auto& item : list)
                items[(*item).*name] = item.get();
            return items;
        };
        const auto nameOf = [&](std::string_view name) { return within(what, qt(name)); };
        compareAll(byName(a.entities, &Entity::id), byName(b.entities, &Entity::id), nameOf);
        compareAll(byName(a.layers, &Layer::name), byName(b.layers, &Layer::name), nameOf);
        for (const Property& property : typeOf<Level>().properties)
            if (property.key != "entities" && property.key != "layers")
                compareViews(within(what, schemaText(property.label)), View::of(a).field(property),
                             View::of(b).field(property));
    }

    void compareViews(const QString& what, const View& a, const View& b) {
        if (a.type->equal(a.data, b.data))
            return;
        if (a.type->get) {
            add({what, textOf(a), textOf(b)});
        } else if (a.type->shape == Type::Shape::Record) {
            for (const Property& property : a.type->properties)
                compareViews(within(what, schemaText(property.label)), a.field(property),
                             b.field(property));
        } else {
            for (std::size_t i = 0; i < std::max(a.size(), b.size()); ++i) {
                const QString item =
                    a.type->shape == Type::Shape::List ? what + ' ' + QString::number(i + 1) : what;
                if (i < std::min(a.size(), b.size()))
                    compareViews(item, a.item(i), b.item(i));
                else
                    add({item, presence(i < a.size()), presence(i < b.size())});
            }
        }
    }

    static QString textOf(const View& leaf) {
        const Value value = leaf.value();
        const auto number = [&](double n) { return quantityText(n, leaf.property->hints); };
        const auto range = [&](Range r) {
            return r.isFixed() ? number(r.min) : number(r.min) + " … " + number(r.max);
        };
        if (const auto* whole = std::get_if<int>(&value))
            return leaf.type->choices.empty()
                       ? number(*whole)
                       : schemaText(labelFor(leaf.type->choices[static_cast<std::size_t>(*whole)]));
        if (const auto* real = std::get_if<double>(&value))
            return number(*real);
        if (const auto* flag = std::get_if<bool>(&value))
            return *flag ? tr("on") : tr("off");
        if (const auto* color = std::get_if<Color>(&value))
            return '#' + qt(color->hex());
        if (const auto* vector = std::get_if<Vec2>(&value))
            return number(vector->x) + "; " + number(vector->y);
        if (const auto* random = std::get_if<Range>(&value))
            return range(*random);
        if (const auto* both = std::get_if<Range2>(&value))
            return range(both->x) + "; " + range(both->y);
        if (const auto* size = std::get_if<RandomSize>(&value))
            return range(size->width) + (size->height ? "; " + range(*size->height) : QString());
        if (const auto* formula = std::get_if<Formula>(&value); formula && formula->lua.empty())
            return number(formula->number);
        const auto* text = std::get_if<std::string>(&value);
        return qt(text ? *text : jsonText(leaf)).simplified();
    }
};

} // namespace

std::vector<Difference> differencesOf(const Project& a, const Project& b,
                                      const std::string& level) {
    Differences differences;
    forEachAssetKind([&](const AssetKind& kind, auto member) {
        if (kind.refers != Refers::Replay)
            differences.compareAll(a.*member, b.*member, [&](const std::string& name) {
                return kind.refers == Refers::Level && name == level ? QString() : qt(name);
            });
    });
    differences.compare(Differences::tr("Project settings"), &a.settings, &b.settings);
    for (Difference& difference : differences.found)
        difference.what = difference.what.isEmpty() ? qt(level) : difference.what;
    return differences.found;
}

} // namespace dabble
