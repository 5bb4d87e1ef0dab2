#include "editor/document/tunable_parameters.h"

#include "core/model/queries/variables.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"

#include <QLocale>

namespace dabble {
namespace {

constexpr std::size_t mostLiquids = 4;

class TunableParameterList {
public:
    explicit TunableParameterList(const Project& project) : m_project(project) {}

    /// `owner` has all but the path.
    void add(const TunableParameter& owner, const View& record, const std::string& path = {}) {
        for (const Property& property : record.type->properties) {
            View field = record.field(property);
            if (field.type->shape == Type::Shape::Optional && field.size() > 0)
                field = field.item(0);
            if (property.hints.traits.contains(Trait::Cosmetic) || !isRelevant(record, property) ||
                field.overridden == false)
                continue;
            if (field.type->shape == Type::Shape::Record)
                add(owner, field, joinPath(path, property.key));
            else
                addNumber(
                    {owner.level, owner.entity, joinPath(path, property.key), 0, owner.prefab});
        }
    }

    void addEntity(TunableParameter owner, const Entity& entity) {
        for (const std::string& name : variableNamesOf(m_project, entity)) {
            owner.path = std::string(variablePath) + name;
            if (owner.value(m_project))
                found.push_back({owner, QString("%1 (%2)").arg(qt(name), ownerOf(owner))});
        }
        add(owner, View::of(entity));
        // A body's starting position is not tunable: changing it would put the body back there.
        if (movesItself(entity) || entity.followsPath() || entity.liquid || !owner.prefab.empty())
            std::erase_if(found, [&](const NamedTunableParameter& named) {
                return named.parameter.entity == owner.entity &&
                       named.parameter.path.starts_with("transform.");
            });
    }

    void addNumber(TunableParameter parameter) {
        const View view = parameter.view(m_project);
        if (!view)
            return;
        const bool isVector = std::holds_alternative<Vec2>(view.value());
        const QString owner = ownerOf(parameter);
        for (parameter.axis = 0; parameter.axis < (isVector ? 2 : 1); ++parameter.axis) {
            const QString label =
                schemaText(view.property->label) +
                (isVector ? std::array{" x", " y"}[static_cast<std::size_t>(parameter.axis)] : "");
            QString name = QString("%1 (%2)").arg(label, owner);
            if (std::any_of(found.begin(), found.end(),
                            [&](const NamedTunableParameter& k) { return k.name == name; }))
                name = QString("%1 (%2, %3)")
                           .arg(label, owner,
                                schemaText(
                                    labelFor(splitPath(splitPath(parameter.path).first).second)));
            found.push_back({parameter, name});
        }
    }

    std::vector<NamedTunableParameter> found;

private:
    static QString ownerOf(const TunableParameter& parameter) {
        const std::string name = parameter.prefab + parameter.entity;
        return qt(name.empty() ? parameter.level : name);
    }

    const Project& m_project;
};

} // namespace

std::vector<NamedTunableParameter> tunableParametersOf(const Project& project,
                                                       const std::string& level,
                                                       const std::vector<std::string>& ids,
                                                       const std::optional<AssetId>& asset) {
    const Level* place = findAsset(project.levels, level);
    if (!place)
        return {};
    std::vector<const Entity*> owners;
    const auto include = [&](const Entity* entity) {
        if (entity && std::count(owners.begin(), owners.end(), entity) == 0)
            owners.push_back(entity);
    };
    for (const std::string& id : ids)
        include(place->find(id));
    for (const Shared<Entity>& entity : place->entities)
        if (entity->liquid && owners.size() < ids.size() + mostLiquids)
            include(entity.get());

    TunableParameterList list(project);
    if (const Prefab* prefab = asset && asset->kind == Refers::Prefab
                                   ? findAsset(project.prefabs, asset->name)
                                   : nullptr)
        list.addEntity({level, {}, {}, 0, asset->name}, *prefab->parts.front());
    for (const Entity* owner : owners)
        list.addEntity({level, owner->id, {}}, *owner);
    list.addNumber({level, {}, "gravity"});
    return list.found;
}

QString quantityText(double value, const Hints& hints) {
    const bool isAngle = hints.unit == Unit::Angle || hints.unit == Unit::AngularSpeed;
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const QString number =
        locale.toString(isAngle ? value * 180 / pi : value, 'g', isAngle ? 4 : 6);
    if (isAngle)
        return number + (hints.unit == Unit::Angle ? "°" : "°/s");
    return (number + ' ' + schemaText(unitSymbol(hints.unit))).trimmed();
}

} // namespace dabble
