#include "ui/views/widgets/table_pane.h"

#include "core/base/wording.h"
#include "ui/views/widgets/controls.h"
#include "ui/views/widgets/publishing.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace stylomap {
namespace {

/// But for those that stretch.
void fitColumns(QTableView* view) {
    for (int column = 0; column < view->horizontalHeader()->count(); ++column) {
        if (view->horizontalHeader()->sectionResizeMode(column) == QHeaderView::Interactive) {
            view->resizeColumnToContents(column);
        }
    }
}

/// Keeps a table's header and columns in step with its type, which Present changes.
class FontFollower : public QObject {
public:
    explicit FontFollower(QTableView* view) : QObject(view), m_view(view) {
        view->installEventFilter(this);
        fit();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::FontChange) {
            QMetaObject::invokeMethod(this, &FontFollower::fit, Qt::QueuedConnection);
        }
        return false;
    }

private:
    void fit() {
        m_view->verticalHeader()->setDefaultSectionSize(
            qRound((isPresenting() ? 1.55 : 1.9) * screenTheme().textSize));
        m_view->horizontalHeader()->setMaximumSectionSize(60 * m_view->fontMetrics().averageCharWidth());
        fitColumns(m_view);
    }

    QTableView* m_view;
};

/// Shows the columns that hold texts or authors by their display names, and the full name on hover.
class NamingDelegate : public QStyledItemDelegate {
public:
    NamingDelegate(TablePane* pane, const DisplayNames& names)
        : QStyledItemDelegate(pane), m_pane(pane), m_names(names) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (!holdsTexts(index)) {
            QStyledItemDelegate::paint(painter, option, index);
            return;
        }
        QStyleOptionViewItem plain = option;
        initStyleOption(&plain, index);
        plain.text.clear();
        m_pane->style()->drawControl(QStyle::CE_ItemViewItem, &plain, painter, m_pane);
        painter->save();
        Canvas(*painter, screenTheme())
            .text(option.rect.adjusted(space::near, 0, 0, 0), Qt::AlignLeft, shownAt(index));
        painter->restore();
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& index) override {
        const QString full = index.data().toString();
        if (!index.isValid() || shownAt(index) == full) {
            return false;
        }
        QToolTip::showText(event->globalPos(), plainTip(holdsTexts(index) ? m_names.source(full) : full),
                           view);
        return true;
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text = withoutEmphasis(shownAt(index));
        if (columnOf(index) == "before") { // the words next to a feature matter most
            option->textElideMode = Qt::ElideLeft;
        }
        option->font.setWeight(columnOf(index) == "match" ? QFont::DemiBold : QFont::Normal);
    }

private:
    [[nodiscard]] QString columnOf(const QModelIndex& index) const {
        return m_pane->table().header.value(index.column());
    }
    [[nodiscard]] bool holdsTexts(const QModelIndex& index) const {
        return columnOf(index) == "text" || columnOf(index) == "nearest";
    }
    [[nodiscard]] QString shownAt(const QModelIndex& index) const {
        static const QStringList authors{"author", "class", "most_often_to", "author_without_it"};
        const QString full = index.data().toString();
        return holdsTexts(index)                   ? m_names.text(full)
               : authors.contains(columnOf(index)) ? m_names.author(full)
                                                   : full;
    }

    TablePane* m_pane;
    const DisplayNames& m_names;
};

} // namespace

void styleTable(QTableView* view) {
    view->verticalHeader()->hide();
    view->setAlternatingRowColors(true);
    view->setShowGrid(false);
    view->setFrameShape(QFrame::NoFrame);
    setTypeRole(view->horizontalHeader(), TypeRole::Small);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false); // or Tab could never leave it
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setResizeContentsPrecision(40);
    new FontFollower(view);
    view->sortByColumn(-1, Qt::AscendingOrder);
    view->setSortingEnabled(true);
}

TablePane::TablePane(const QString& objectName, const QString& label) {
    nameControl(this, objectName, label);
    setModel(m_model);
    setItemDelegate(new NamingDelegate(this, m_names));
    styleTable(this);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction* copy = addAction(Tr::tr("Copy table"), QKeySequence::Copy, this, [this] { copyTable(table()); });
    copy->setShortcutContext(Qt::WidgetShortcut);
    addAction(Tr::tr("Save table") + "…", this, [this] { saveTable(window(), table()); });
}

void TablePane::setTable(Table table, const DisplayNames& names) {
    m_names = names;
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_model->setTable(std::move(table));
    fitColumns(this);
}

void TablePane::whenRowChosen(const std::function<void(const QVariantList&)>& chosen) {
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this, chosen](const QItemSelection& selected) {
                if (!selected.isEmpty()) {
                    chosen(table().rows[selected.first().top()]);
                }
            });
}

} // namespace stylomap
