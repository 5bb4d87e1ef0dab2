#include "editor/panels/export/bake_form.h"

#include "core/model/queries/animation_rules.h"
#include "core/model/queries/entity_traits.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/panels/asset_icons.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/style.h"

namespace dabble {

namespace {

void offerEntity(std::vector<BakeOffer>& offers, const std::string& level, const Entity& entity) {
    const BakeRequest whole{.level = level, .entity = entity.id};
    offers.push_back({qt(entity.id), iconOf(entity), entity.id, whole, usualSpeedOf(entity),
                      isCreature(entity)});
    const auto offerPart = [&](BakedPart part, const QString& title, const char* key) {
        offers.push_back({title.arg(qt(entity.id)), iconNamed(key), entity.id + "_" + key, whole});
        offers.back().request.part = part;
    };
    if (entity.ripples && (entity.sprite || entity.caustics))
        offerPart(BakedPart::Ripples, BakeForm::tr("%1, ripples"), "ripples");
    if (entity.caustics && (entity.sprite || entity.ripples || entity.liquid))
        offerPart(BakedPart::Caustics, BakeForm::tr("%1, caustics"), "caustics");
    const bool isOnlyEmitter = entity.emitters.size() == 1 && !entity.sprite && !entity.liquid;
    for (std::size_t i = 0; i < entity.emitters.size() && !isOnlyEmitter; ++i) {
        offers.push_back({BakeForm::tr("%1, emitter %2").arg(qt(entity.id), QString::number(i)),
                          iconNamed("emitters"), entity.id + "_particles", whole});
        offers.back().request.emitter = i;
    }
}

void offerSprite(std::vector<BakeOffer>& offers, const std::string& name, const Sprite& sprite) {
    std::vector<std::string> motions = motionsOf(sprite);
    motions.resize(std::max<std::size_t>(motions.size(), 1));
    for (const std::string& motion : motions)
        offers.push_back({qt(motions.size() > 1 ? name + ", " + motion : name),
                          iconNamed("palette"),
                          name,
                          {.sprite = name, .sequence = motion, .framesPerSecond = ticksPerSecond},
                          0,
                          sprite.directions != Directions::One});
}

void offerReplay(std::vector<BakeOffer>& offers, const QString& title, const std::string& name,
                 const Replay& replay, TickRange range) {
    offers.push_back({title,
                      iconNamed("replay"),
                      name,
                      {.replay = replay,
                       .firstTick = range.first,
                       .endTick = range.last,
                       .transparent = false}});
}

} // namespace

std::vector<BakeOffer> bakeOffers(const Document& document, const std::optional<Replay>& run,
                                  TickRange range) {
    constexpr std::size_t mostEntities = 200;
    const Project& project = document.project();
    const Selection& selection = document.selection();
    std::vector<BakeOffer> offers;
    const Entity* selected =
        selection.entities.empty() ? nullptr : document.level().find(selection.entities.front());
    if (selected)
        offerEntity(offers, selection.level, *selected);
    const std::string chosenSprite = selection.asset ? selectedSprite(project, selection) : "";
    if (const Sprite* sprite = findAsset(project.sprites, chosenSprite))
        offerSprite(offers, chosenSprite, *sprite);
    for (const Shared<Entity>& entity : document.level().entities)
        if (entity.get() != selected && offers.size() < mostEntities &&
            hasTrait(*entity, Trait::BakeOffered))
            offerEntity(offers, selection.level, *entity);
    for (const auto& [name, sprite] : project.sprites)
        if (const Palette* palette = findAsset(project.palettes, sprite->palette);
            name != chosenSprite && palette && !palette->animations.empty())
            offerSprite(offers, name, *sprite);
    if (run && range.last > range.first)
        offerReplay(offers, BakeForm::tr("The run that you just played"), "run", *run, range);
    for (const auto& [name, replay] : project.replays)
        offerReplay(offers, qt(name), name, *replay, {0, std::int64_t{5} * ticksPerSecond});
    return offers;
}

BakeForm::BakeForm(std::vector<BakeOffer> offers)
    : m_offers(std::move(offers)), m_form(new QFormLayout(this)), m_rate(new QComboBox),
      m_directions(new QComboBox), m_transparent(new QCheckBox) {
    auto* subject = new ChoiceBox;
    subject->setObjectName("bake subject");
    subject->setMinimumContentsLength(20);
    subject->setMaxVisibleItems(20);
    for (const BakeOffer& offer : m_offers)
        subject->addItem(offer.icon, offer.title);
    m_rate->setObjectName("bake rate");
    for (const int rate : {60, 30, 20, 15, 12, 10, 6})
        m_rate->addItem(QLocale().toString(rate), rate);
    m_directions->setObjectName("bake directions");
    for (const int count : {1, 4, 8})
        m_directions->addItem(QLocale().toString(count), count);
    m_transparent->setObjectName("bake transparent");

    m_form->setContentsMargins({});
    m_form->addRow(tr("Bake"), subject);
    m_form->addRow(tr("Frames per second"), m_rate);
    const Hints time{.unit = Unit::Seconds, .min = 0, .max = 3600, .step = 0.05};
    m_fromField = addNumber("bake from", tr("From"), {}, time, m_from);
    m_toField = addNumber("bake to", tr("To"), {}, time, m_to);
    m_lengthField = addNumber(
        "bake length", tr("Loop length"), tr("With 0, as long as its motions take to repeat."),
        {.unit = Unit::Seconds, .min = 0, .max = 60, .step = 0.02}, m_offer.request.seconds);
    m_speedField =
        addNumber("bake speed", tr("Speed"), tr("How fast it travels while it is baked."),
                  {.unit = Unit::Speed, .min = 0, .max = 50, .step = 0.02}, m_offer.speed);
    m_form->addRow(tr("Directions"), m_directions);
    m_form->addRow(tr("Clear background"), m_transparent);

    connect(subject, &QComboBox::currentIndexChanged, this, &BakeForm::choose);
    for (QComboBox* box : {m_rate, m_directions})
        connect(box, &QComboBox::currentIndexChanged, this, &BakeForm::changed);
    connect(m_transparent, &QCheckBox::toggled, this, &BakeForm::changed);
    setEnabled(!m_offers.empty());
    choose(0);
}

NumberField* BakeForm::addNumber(const char* name, const QString& label, const QString& tip,
                                 Hints hints, double& value) {
    auto* field = new NumberField(hints);
    field->setObjectName(name);
    field->setToolTip(tip);
    const auto take = [this, field, hints, &value](double entered) {
        field->setValue(value = std::clamp(entered, hints.min, hints.max));
        emit changed();
    };
    connect(field, &NumberField::entered, this, take);
    connect(field, &NumberField::scrubbed, this, take);
    m_form->addRow(label, field);
    return field;
}

void BakeForm::choose(int index) {
    m_offer = m_offers.empty() ? BakeOffer() : m_offers[static_cast<std::size_t>(index)];
    const BakeRequest& request = m_offer.request;
    m_rate->setCurrentIndex(m_rate->findData(request.framesPerSecond));
    m_directions->setCurrentIndex(0);
    m_transparent->setChecked(request.transparent);
    m_fromField->setValue(m_from = static_cast<double>(request.firstTick) * secondsPerTick);
    m_toField->setValue(m_to = static_cast<double>(request.endTick) * secondsPerTick);
    m_lengthField->setValue(request.seconds);
    m_speedField->setValue(m_offer.speed);
    m_form->setRowVisible(m_fromField, request.replay.has_value());
    m_form->setRowVisible(m_toField, request.replay.has_value());
    m_form->setRowVisible(m_lengthField, !request.replay);
    m_form->setRowVisible(m_speedField,
                          m_offer.turns ? !request.entity.empty() : request.emitter.has_value());
    m_form->setRowVisible(m_directions, m_offer.turns);
    emit changed();
}

std::optional<BakeRequest> BakeForm::request() const {
    if (m_offers.empty())
        return std::nullopt;
    BakeRequest request = m_offer.request;
    request.framesPerSecond = m_rate->currentData().toInt();
    request.directions = m_directions->currentData().toInt();
    request.transparent = m_transparent->isChecked();
    request.speed = m_offer.speed;
    request.firstTick = std::llround(m_from * ticksPerSecond);
    request.endTick = std::llround(m_to * ticksPerSecond);
    return request;
}

} // namespace dabble
