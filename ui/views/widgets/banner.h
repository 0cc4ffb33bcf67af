#pragma once

#include "ui/state/runner.h"
#include "ui/views/widgets/controls.h"

#include <QProgressBar>

namespace stylomap {

/// Something that the user can do about a message.
struct Remedy {
    QString objectName;
    QString label;
    std::function<void()> apply;
};

/// Buttons for remedies, which change as the message does.
class RemedyButtons : public QWidget {
public:
    explicit RemedyButtons(Qt::Alignment alignment = Qt::AlignLeft);
    void setRemedies(const std::vector<Remedy>& remedies);

private:
    Qt::Alignment m_alignment;
    std::vector<Remedy> m_remedies;
    QWidget* m_line = nullptr;
};

/// A message across the window that blocks nothing.
class Banner : public QFrame {
public:
    Banner();

    void say(const QString& message, const std::vector<Remedy>& remedies = {});
    /// Runs `work`, and says what went wrong if it throws. Returns whether it did not.
    bool guard(const std::function<void()>& work);
    /// Says whatever goes wrong in the runner.
    void listenTo(const Runner& runner);

    [[nodiscard]] QString message() const { return isHidden() ? QString() : m_message->text(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_message = plainLabel({}, true);
    RemedyButtons* m_remedies = new RemedyButtons;
};

/// A runner's progress, time left and Cancel, shown while it runs.
class ProgressRow : public QWidget {
public:
    /// With a delay, work that is over at once never shows.
    explicit ProgressRow(Runner& runner, int delayMs = 0);
};

} // namespace stylomap
