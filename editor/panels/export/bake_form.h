#pragma once

#include "core/game/analysis/trace.h"
#include "editor/document/document.h"
#include "editor/formats/export/baking/bake.h"
#include "editor/widgets/number_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QIcon>

namespace dabble {

/// One entry in the list of things that can be baked.
struct BakeOffer {
    QString title;
    QIcon icon;
    std::string name; ///< The suggested name of the baked sprite or file.
    BakeRequest request;
    double speed = 0;
    bool turns = false; ///< True if the source can be baked in several directions.
};

/// Lists what can be baked: the open level's effects and creatures, sprites with animated palettes,
/// `run` and the saved replays. The selection comes first.
std::vector<BakeOffer> bakeOffers(const Document& document, const std::optional<Replay>& run,
                                  TickRange range);

/// What to bake, and how.
class BakeForm : public QWidget {
    Q_OBJECT

public:
    explicit BakeForm(std::vector<BakeOffer> offers);

    /// None if there is nothing to bake.
    std::optional<BakeRequest> request() const;
    const std::string& suggestedName() const { return m_offer.name; }

signals:
    void changed();

private:
    NumberField* addNumber(const char* name, const QString& label, const QString& tip, Hints hints,
                           double& value);
    void choose(int index);

    std::vector<BakeOffer> m_offers;
    BakeOffer m_offer;
    double m_from = 0;
    double m_to = 0;
    QFormLayout* m_form;
    QComboBox* m_rate;
    QComboBox* m_directions;
    QCheckBox* m_transparent;
    NumberField* m_lengthField = nullptr;
    NumberField* m_speedField = nullptr;
    NumberField* m_fromField = nullptr;
    NumberField* m_toField = nullptr;
};

} // namespace dabble
