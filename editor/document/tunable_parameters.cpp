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
    TunableParameterList(const Project& project, const std::string& level)
        : m_project(project), m_level(level) {}

    void add(const std::string& entity, const View& record, const std::string& path = {}) {
        for (const Property& property : record.type->properties) {
            View field = record.field(property);
            if (field.type->shape == Type::Shape::Optional && field.size() > 0)
                field = field.item(0);
            if (property.hints.traits.contains(Trait::Cosmetic) || !isRelevant(record, property) ||
                field.overridden == false)
                continue;
            if (field.type->shape == Type::Shape::Record)
                add(entity, field, joinPath(path, property.key));
            else
                addNumber({m_level, entity, joinPath(path, property.key)});
        }
    }

    void addVariables(const Entity& owner) {
        for (const std::string& name : variableNamesOf(m_project, owner))
            if (const TunableParameter parameter{m_level, owner.id,
                                                 std::string(variablePath) + name};
                parameter.value(m_project))
                found.push_back({parameter, QString("%1 (%2)").arg(qt(name), qt(owner.id))});
    }

    void addNumber(TunableParameter parameter) {
        const View view = parameter.view(m_project);
        if (!view)
            return;
        const bool isVector = std::holds_alternative<Vec2>(view.value());
        const QString owner = qt(parameter.entity.empty() ? parameter.level : parameter.entity);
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
    const Project& m_project;
    const std::string& m_level;
};

} // namespace

std::vector<NamedTunableParameter> tunableParametersOf(const Project& project,
                                                       const std::string& level,
                                                       const std::vector<std::string>& ids) {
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

    TunableParameterList list(project, level);
    for (const Entity* owner : owners) {
        list.addVariables(*owner);
        list.add(owner->id, View::of(*owner));
        // A body's starting position is not tunable: changing it would put the body back there.
        std::erase_if(list.found, [&](const NamedTunableParameter& named) {
            return named.parameter.entity == owner->id &&
                   named.parameter.path.starts_with("transform.") &&
                   (movesItself(*owner) || owner->followsPath() || owner->liquid);
        });
    }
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
