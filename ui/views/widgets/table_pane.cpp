#include "ui/views/widgets/table_pane.h"

#include "ui/views/widgets/controls.h"
#include "ui/views/widgets/publishing.h"

#include <QEvent>
#include <QHeaderView>

namespace stylomap {
namespace {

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
        QFont font = m_view->font();
        font.setPixelSize(QFontInfo(font).pixelSize()); // a header keeps the last size that was spelled out
        m_view->horizontalHeader()->setFont(font);
        m_view->horizontalHeader()->setMaximumSectionSize(60 * m_view->fontMetrics().averageCharWidth());
        m_view->resizeColumnsToContents();
    }

    QTableView* m_view;
};

} // namespace

void styleTable(QTableView* view) {
    view->verticalHeader()->hide();
    view->setAlternatingRowColors(true);
    view->setShowGrid(false);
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
    styleTable(this);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction* copy = addAction(Tr::tr("Copy table"), QKeySequence::Copy, this, [this] { copyTable(table()); });
    copy->setShortcutContext(Qt::WidgetShortcut);
    addAction(Tr::tr("Save table") + "…", this, [this] { saveTable(window(), table()); });
}

void TablePane::setTable(Table table) {
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_model->setTable(std::move(table));
    resizeColumnsToContents();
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
