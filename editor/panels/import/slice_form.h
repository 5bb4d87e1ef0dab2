#pragma once

#include "core/model/assets/sprite_source.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace dabble {

/// How to cut a single picture into frames. Changing a number switches to grid mode.
class SliceForm : public QWidget {
    Q_OBJECT

public:
    SliceForm(const SliceOptions& start, QSize image,
              const std::optional<SliceOptions>& suggestion);

    SliceOptions options() const;

signals:
    void changed();

private:
    void setGrid(const SliceOptions& grid);

    QComboBox* m_mode;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_margin;
    QSpinBox* m_spacing;
};

} // namespace dabble
