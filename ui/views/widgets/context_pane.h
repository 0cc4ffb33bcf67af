#pragma once

#include "core/corpus/units.h"
#include "ui/state/session.h"
#include "ui/views/widgets/controls.h"
#include "ui/views/widgets/table_pane.h"

namespace stylomap {

/// The places where a feature occurs.
class ContextPane : public QWidget {
public:
    ContextPane();

    /// Says how to get some, until a feature is chosen.
    void reset(bool textsAtHand);
    /// In the units for which `wanted` holds. That is called on another thread.
    void find(const Session::Loader& loader, const FeatureSetting& setting, const QString& feature,
              const std::function<bool(const Unit&)>& wanted);

private:
    QLabel* m_status = quietLabel();
    TablePane* m_lines;
    bool m_textsAtHand = false;
    Runner m_runner;
};

} // namespace stylomap
