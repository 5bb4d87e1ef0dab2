#pragma once

#include "core/model/assets/sound.h"

#include <QWidget>

class QCustomPlot;

namespace dabble {

/// A sound's waveform above its spectrum. A recording's trim and loop points can be dragged in the
/// waveform.
class SoundPlots : public QWidget {
    Q_OBJECT

public:
    SoundPlots();

    void showSound(const Shared<Sound>& sound);
    /// The x of that time, in the waveform widget's coordinates.
    double positionOf(double seconds) const;
    /// The frequency at which the spectrum is highest.
    double loudestFrequency() const;

signals:
    void dragStarted();
    /// `key` is a property of the recording.
    void dragged(const std::string& key, double seconds);
    void dragFinished(bool kept);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void plotMarks();
    /// The key of the mark that the pointer is on, or null.
    const char* markAt(QPointF point) const;

    QCustomPlot* m_waveform;
    QCustomPlot* m_spectrum;
    Shared<Sound> m_sound;
    const char* m_dragging = nullptr;
};

} // namespace dabble
