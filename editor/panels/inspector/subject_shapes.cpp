#include "editor/panels/inspector/subject_shapes.h"

#include "editor/document/subject.h"
#include "editor/panels/inspector/property_form.h"
#include "editor/panels/inspector/variables_form.h"

namespace dabble {

bool isComponent(const Property& property) {
    const Type& type = property.type->item ? *property.type->item : *property.type;
    return type.shape == Type::Shape::Record && !property.hints.hidden;
}

std::string shapeOf(const View& view) {
    // The numbers that an action assigns have one editor, unless they are Lua.
    const bool isLua = view.property && isGivenByLua(view);
    if (view.type == typeOf<RuleAction>().property("value")->type && !isLua)
        return {};
    std::string shape = isLua ? "=" : "";
    for (const Property& property : view.type->properties)
        shape += isRelevant(view, property) || property.key == "properties" ||
                         (property.key == "variables" && view.type == &typeOf<Entity>())
                     ? "+" + shapeOf(view.field(property))
                     : "-";
    if (view.type->item) {
        shape += '[';
        for (std::size_t i = 0; i < view.size(); ++i)
            shape += shapeOf(view.item(i)) + ',';
    }
    return shape;
}

bool allHave(const std::vector<View>& subjects, const std::string& path) {
    const View first = subjects.front().find(path);
    return std::all_of(subjects.begin(), subjects.end(), [&](const View& subject) {
        const View view = subject.find(path);
        return view && shapeOf(view) == shapeOf(first);
    });
}

void forEachSection(
    const std::vector<View>& subjects,
    const std::function<void(const Property&, std::optional<std::size_t> item)>& visit) {
    for (const Property& component : subjects.front().type->properties) {
        if (!isComponent(component))
            continue;
        const View view = subjects.front().field(component);
        if (component.key == "rules") {
            if (view.size() > 0 && allHave(subjects, component.key))
                visit(component, std::optional<std::size_t>());
        } else if (view.type->shape == Type::Shape::List) {
            for (std::size_t i = 0; i < view.size(); ++i)
                if (allHave(subjects, joinPath(component.key, std::to_string(i))))
                    visit(component, std::optional(i));
        } else if ((!view.type->item || view.size() > 0) && allHave(subjects, component.key)) {
            visit(component, std::optional<std::size_t>());
        }
    }
}

bool allHaveVariables(const Project& project, const std::vector<View>& subjects) {
    const View& first = subjects.front();
    return first.type->property("properties") && allHave(subjects, "properties") &&
           (first.type != &typeOf<Entity>() || allHave(subjects, "variables")) &&
           std::all_of(subjects.begin() + 1, subjects.end(), [&](const View& subject) {
               return VariablesForm::shapeOf(project, subject) ==
                      VariablesForm::shapeOf(project, first);
           });
}

} // namespace dabble
