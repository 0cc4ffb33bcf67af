#include "ui/views/widgets/table_pane.h"

#include "ui/views/widgets/controls.h"
#include "ui/views/widgets/publishing.h"

#include <QHeaderView>

namespace stylomap {

void styleTable(QTableView* view) {
    view->verticalHeader()->hide();
    view->setAlternatingRowColors(true);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false); // or Tab could never leave it
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setResizeContentsPrecision(40);
    view->horizontalHeader()->setMaximumSectionSize(60 * view->fontMetrics().averageCharWidth());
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
