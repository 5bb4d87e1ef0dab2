#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QToolButton;

namespace dabble {

class LevelMeter;
class NumberField;

/// A song's mixer: a row for each channel, aligned with the channel's lane in the pattern view.
class ChannelStrips : public QWidget {
    Q_OBJECT

public:
    using Access = std::function<void(Draft&, const std::function<void(Song&)>&)>;

    ChannelStrips(Document& document, Access access);

    /// Labels each strip with the instrument that its channel plays in `pattern`.
    void showSong(const Song& song, std::size_t pattern);
    void showLevels(const std::vector<float>& levels);
    float levelOf(std::size_t channel) const;

signals:
    void instrumentChosen(std::size_t instrument);

private:
    struct Strip {
        QWidget* row;
        QToolButton* instrument;
        QToolButton* mute;
        QToolButton* solo;
        NumberField* gain;
        NumberField* pan;
        LevelMeter* meter;
        std::size_t played = 0;
    };

    void addStrip();
    QToolButton* switchFor(std::size_t channel, const char* key, const QString& letter);
    NumberField* fieldFor(std::size_t channel, const char* key);

    Document& m_document;
    Access m_access;
    std::vector<Strip> m_strips;
};

} // namespace dabble
