#pragma once

#include "core/model/queries/variables.h"
#include "editor/panels/inspector/property_form.h"

class QLabel;

namespace dabble {

/// A name and a value for each custom property of the selection. For an entity, its scripts'
/// parameters and its variables are listed with them, beside the values that they have in play.
class VariablesForm : public PropertyForm {
    Q_OBJECT

public:
    /// `subject` is the first selected object.
    VariablesForm(Document& document, const View& subject);

    /// A signature of the rows, which must be built anew when it changes.
    static std::string shapeOf(const Project& project, const View& subject);

    void showRunning(const Variables& running);

private:
    void addParameter(const Entity& entity, const std::string& name);
    /// The rows of `variables` or of `properties`.
    void addNamedItems(const View& list, const Entity* entity);
    void addName(const Binding& binding, const std::string& name, const Entity* entity, int row);
    void addRunningValue(const std::string& name, int row);
    void addMenu(const View& properties, bool isEntity);
    /// Adds a custom property to the selection. `kind` is the field that holds its value.
    void addProperty(const Binding& list, const Property& kind);

    std::vector<std::pair<std::string, QLabel*>> m_running; ///< By the name of each row.
    QLabel* m_made = nullptr; ///< Lists the variables that only play has made.
};

} // namespace dabble
