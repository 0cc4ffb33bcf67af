#include "ui/views/widgets/controls.h"

#include "core/base/wording.h"
#include "ui/theme/style.h"

#include <QAbstractItemView>
#include <QMouseEvent>
#include <QPainter>
#include <QSplitter>
#include <QStyleOptionComboBox>
#include <QStylePainter>
#include <QToolTip>

namespace stylomap {
namespace {

class TermLabel : public QLabel {
protected:
    // Qt hides a tip when the button comes up, so that is when this one shows.
    void mousePressEvent(QMouseEvent* event) override { event->accept(); }
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), toolTip(), this);
    }

    void paintEvent(QPaintEvent* event) override {
        QLabel::paintEvent(event);
        if (toolTip().isEmpty()) {
            return;
        }
        QPainter painter(this);
        painter.setPen(QPen(palette().color(QPalette::PlaceholderText), 1, Qt::DotLine));
        const int y = ((height() + fontMetrics().height()) / 2) - 1;
        painter.drawLine(0, y, fontMetrics().horizontalAdvance(text()), y);
    }
};

} // namespace

QLabel* plainLabel(const QString& text, bool wraps) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(wraps);
    label->setText(text);
    if (wraps) {
        label->setMinimumWidth(1); // a long word must not widen the window
    }
    return label;
}

QLabel* quietLabel(const QString& text) {
    QLabel* label = plainLabel(text, true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? QString() : "<p>" + markupOf(text) + "</p>";
}

QString markupOf(const QString& text) {
    QStringList runs = runsOf(text.toHtmlEscaped().replace('\n', "<br>"));
    for (qsizetype run = 1; run < runs.size(); run += 2) {
        runs[run] = "<i>" + runs[run] + "</i>";
    }
    return runs.join(QString());
}

QString withoutShortcut(QString text) {
    return withoutEmphasis(text.replace('&', "&&"));
}

void nameControl(QWidget* control, const QString& objectName, const QString& label,
                 const QString& explanation) {
    control->setObjectName(objectName);
    control->setAccessibleName(label);
    control->setAccessibleDescription(explanation);
    control->setToolTip(plainTip(explanation));
    control->setWhatsThis(plainTip(explanation));
}

QPushButton* button(const QString& objectName, const QString& text, const std::function<void()>& pressed) {
    auto* made = new QPushButton(withoutShortcut(text));
    nameControl(made, objectName, text);
    made->setAutoDefault(false);
    QObject::connect(made, &QPushButton::clicked, made, pressed);
    return made;
}

QPushButton* primary(QPushButton* made, bool isPrimary) {
    made->setProperty(primaryProperty, isPrimary);
    made->update();
    return made;
}

QPushButton* iconButton(const QString& objectName, Icon icon, const QString& label,
                        const std::function<void()>& pressed) {
    QPushButton* made = button(objectName, {}, pressed);
    made->setIcon(iconOf(icon));
    made->setAccessibleName(label);
    made->setToolTip(plainTip(label));
    return made;
}

QSpinBox* numberBox(int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(value);
    box->setKeyboardTracking(false);
    return box;
}

ChoiceBox::ChoiceBox() {
    setMaxVisibleItems(24);
    connect(this, &QComboBox::currentIndexChanged, this, [this] {
        updateGeometry();
        const QString explanation = currentData(Qt::ToolTipRole).toString();
        setToolTip(whatsThis() + explanation);
    });
}

QList<ChoiceBox::Entry> ChoiceBox::entriesOfTexts(const QStringList& texts) {
    QList<Entry> entries;
    for (const QString& text : texts) {
        entries.append({text, text});
    }
    return entries;
}

void ChoiceBox::setEntries(const QList<Entry>& entries) {
    if (entries == m_entries) {
        return;
    }
    m_entries = entries;
    const QString current = key();
    clear();
    for (const Entry& entry : entries) {
        addItem(withoutEmphasis(entry.label), entry.key);
        setItemData(count() - 1, plainTip(entry.explanation), Qt::ToolTipRole);
        setItemData(count() - 1, entry.explanation, Qt::AccessibleDescriptionRole);
    }
    setCurrentIndex(std::max(findData(current), 0));
    updateGeometry();
}

void ChoiceBox::showAsTitle() {
    setFrame(false);
    setTypeRole(this, TypeRole::Title);
    setTypeRole(view(), TypeRole::Body);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

void ChoiceBox::setKey(const QString& key) {
    setCurrentIndex(findData(key));
}

void ChoiceBox::whenChosen(const std::function<void()>& chosen) {
    connect(this, &QComboBox::activated, this, chosen);
}

// As wide as what is chosen, not as the longest entry: a line of selectors then fits in every language.
QSize ChoiceBox::sizeHint() const {
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const int letter = fontMetrics().averageCharWidth();
    const QSize text(std::clamp(fontMetrics().horizontalAdvance(currentText()), 2 * letter, 48 * letter) + 2,
                     std::max(fontMetrics().height(), 14) + 2);
    return style()->sizeFromContents(QStyle::CT_ComboBox, &option, text, this);
}

QSize ChoiceBox::minimumSizeHint() const {
    return ChoiceBox::sizeHint().boundedTo({qRound(12 * screenTheme().textSize), INT_MAX});
}

void ChoiceBox::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const QRect line =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(line, Qt::AlignVCenter,
                     fontMetrics().elidedText(currentText(), Qt::ElideRight, line.width()));
}

void ChoiceBox::showPopup() {
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + (6 * fontMetrics().averageCharWidth()));
    QComboBox::showPopup();
}

QWidget* labelled(const QString& objectName, const QString& label, QWidget* control,
                  const QString& explanation) {
    nameControl(control, objectName, label, explanation);
    auto* name = new TermLabel;
    name->setTextFormat(Qt::PlainText);
    name->setText(label);
    name->setBuddy(control);
    name->setForegroundRole(QPalette::PlaceholderText);
    name->setToolTip(plainTip(explanation));
    if (!explanation.isEmpty()) {
        name->setCursor(Qt::WhatsThisCursor);
    }
    auto* pair = new QWidget;
    auto* layout = new QBoxLayout(QBoxLayout::LeftToRight, pair);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addWidget(name);
    layout->addWidget(control);
    return pair;
}

QWidget* captioned(const QString& objectName, const QString& label, QWidget* control,
                   const QString& explanation) {
    QWidget* pair = labelled(objectName, label, control, explanation);
    dynamic_cast<QBoxLayout*>(pair->layout())->setDirection(QBoxLayout::TopToBottom);
    pair->layout()->setSpacing(space::tight);
    return pair;
}

QWidget* rowOf(const QList<QWidget*>& widgets, int stretched) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (int index = 0; index < widgets.size(); ++index) {
        widgets[index] != nullptr ? layout->addWidget(widgets[index], index == stretched ? 1 : 0)
                                  : layout->addStretch(1);
    }
    return row;
}

QWidget* padded(QWidget* widget) {
    QWidget* frame = stackOf({widget});
    frame->layout()->setContentsMargins(pageMargins);
    return frame;
}

QWidget* splitOf(Qt::Orientation orientation, const QList<QWidget*>& widgets, const QList<int>& proportions) {
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(space::card * 3 / 4);
    QList<int> sizes;
    for (int index = 0; index < widgets.size(); ++index) {
        splitter->addWidget(widgets[index]);
        sizes.append(proportions[index] * 1000); // far above any minimum, so that only the proportions count
    }
    splitter->setSizes(sizes);
    return splitter;
}

void setTickable(QListWidget* list, const QList<ChoiceBox::Entry>& entries, const QStringList& ticked) {
    const QSet<QString> wanted(ticked.begin(), ticked.end());
    list->clear();
    list->setUniformItemSizes(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const ChoiceBox::Entry& entry : entries) {
        auto* item = new QListWidgetItem(withoutEmphasis(entry.label));
        item->setData(Qt::UserRole, entry.key);
        item->setToolTip(plainTip(entry.explanation));
        item->setCheckState(wanted.contains(entry.key) ? Qt::Checked : Qt::Unchecked);
        list->addItem(item);
    }
}

QStringList tickedKeys(const QListWidget* list) {
    QStringList keys;
    for (int row = 0; row < list->count(); ++row) {
        if (list->item(row)->checkState() == Qt::Checked) {
            keys.append(list->item(row)->data(Qt::UserRole).toString());
        }
    }
    return keys;
}

QVBoxLayout* stackIn(QWidget* parent, const QList<QWidget*>& widgets, int stretched) {
    auto* layout = new QVBoxLayout(parent);
    layout->setContentsMargins({});
    for (int index = 0; index < widgets.size(); ++index) {
        layout->addWidget(widgets[index], index == stretched ? 1 : 0);
    }
    return layout;
}

QWidget* stackOf(const QList<QWidget*>& widgets, int stretched) {
    auto* stack = new QWidget;
    stackIn(stack, widgets, stretched);
    return stack;
}

} // namespace stylomap
