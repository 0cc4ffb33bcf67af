#include "ui/figures/heatmap.h"
#include "ui/views/widgets/figure_widget.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace stylomap {
namespace {

const Heatmap* heatmapIn(const FigureWidget* widget) {
    return widget != nullptr ? dynamic_cast<const Heatmap*>(widget->figure().get()) : nullptr;
}

/// A heatmap's cell, or with a row or column of -1 the header of the other.
class AccessibleCell : public QAccessibleInterface, public QAccessibleTableCellInterface {
public:
    AccessibleCell(FigureWidget* widget, int row, int column)
        : m_widget(widget), m_row(row), m_column(column) {}

    [[nodiscard]] bool isValid() const override {
        const Heatmap* heatmap = heatmapIn(m_widget);
        return heatmap != nullptr && m_row < heatmap->values.rows() && m_column < heatmap->values.columns();
    }
    [[nodiscard]] QObject* object() const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(m_widget);
    }
    [[nodiscard]] QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    [[nodiscard]] int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}
    [[nodiscard]] QAccessible::Role role() const override {
        return m_row < 0      ? QAccessible::ColumnHeader
               : m_column < 0 ? QAccessible::RowHeader
                              : QAccessible::Cell;
    }
    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableCellInterface && role() == QAccessible::Cell
                   ? static_cast<QAccessibleTableCellInterface*>(this)
                   : nullptr;
    }

    [[nodiscard]] int spot() const {
        return isValid() && role() == QAccessible::Cell
                   ? (m_row * heatmapIn(m_widget)->values.columns()) + m_column
                   : Layout::noSpot;
    }

    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        if (kind != QAccessible::Name || !isValid()) {
            return {};
        }
        const Heatmap& heatmap = *heatmapIn(m_widget);
        return m_row < 0      ? heatmap.columns.labels[m_column]
               : m_column < 0 ? heatmap.rows.labels[m_row]
                              : heatmap.describe(spot());
    }

    [[nodiscard]] QRect rect() const override {
        return isValid() ? m_widget->figureLayout().areaOf(spot()).toRect().translated(
                               m_widget->mapToGlobal(QPoint()))
                         : QRect();
    }

    [[nodiscard]] QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = state.selectable = 1;
        state.selected = isSelected() ? 1 : 0;
        state.focused = isSelected() && m_widget->hasFocus() ? 1 : 0;
        return state;
    }

    [[nodiscard]] bool isSelected() const override {
        return spot() != Layout::noSpot && m_widget->spot() == spot();
    }
    [[nodiscard]] int rowIndex() const override { return m_row; }
    [[nodiscard]] int columnIndex() const override { return m_column; }
    [[nodiscard]] int rowExtent() const override { return 1; }
    [[nodiscard]] int columnExtent() const override { return 1; }
    [[nodiscard]] QAccessibleInterface* table() const override { return parent(); }
    [[nodiscard]] QList<QAccessibleInterface*> rowHeaderCells() const override {
        return {parent()->tableInterface()->cellAt(m_row, -1)};
    }
    [[nodiscard]] QList<QAccessibleInterface*> columnHeaderCells() const override {
        return {parent()->tableInterface()->cellAt(-1, m_column)};
    }

private:
    QPointer<FigureWidget> m_widget;
    int m_row;
    int m_column;
};

/// A heatmap is a table. Any other figure is a chart, whose value is the spot that the arrow keys are on.
class AccessibleFigure : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit AccessibleFigure(FigureWidget* widget) : QAccessibleWidget(widget), m_widget(widget) {}
    Q_DISABLE_COPY_MOVE(AccessibleFigure)
    ~AccessibleFigure() override {
        for (const QAccessible::Id id : std::as_const(m_cells)) {
            QAccessible::deleteAccessibleInterface(id);
        }
    }

    [[nodiscard]] QAccessible::Role role() const override {
        return heatmapIn(m_widget) != nullptr ? QAccessible::Table : QAccessible::Chart;
    }
    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        const bool pointed =
            m_widget->figure() && m_widget->figure()->describe && m_widget->spot() != Layout::noSpot;
        return kind == QAccessible::Value && pointed ? m_widget->figure()->describe(m_widget->spot())
                                                     : QAccessibleWidget::text(kind);
    }

    [[nodiscard]] int childCount() const override { return rowCount() * columnCount(); }
    [[nodiscard]] QAccessibleInterface* child(int index) const override {
        return index >= 0 && index < childCount() ? cellAt(index / columnCount(), index % columnCount())
                                                  : nullptr;
    }
    [[nodiscard]] QAccessibleInterface* focusChild() const override { return child(m_widget->spot()); }
    [[nodiscard]] QAccessibleInterface* childAt(int x, int y) const override {
        return child(m_widget->figureLayout().spotAt(m_widget->mapFromGlobal(QPoint(x, y))));
    }
    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* cell = dynamic_cast<const AccessibleCell*>(child);
        return cell != nullptr ? cell->spot() : -1;
    }

    [[nodiscard]] QAccessibleInterface* cellAt(int row, int column) const override {
        if (row >= rowCount() || column >= columnCount() || std::max(row, column) < 0) {
            return nullptr;
        }
        QAccessible::Id& id = m_cells[{row, column}];
        if (id == 0) {
            id = QAccessible::registerAccessibleInterface(new AccessibleCell(m_widget, row, column));
        }
        return QAccessible::accessibleInterface(id);
    }

    [[nodiscard]] int rowCount() const override {
        return heatmapIn(m_widget) != nullptr ? heatmapIn(m_widget)->values.rows() : 0;
    }
    [[nodiscard]] int columnCount() const override {
        return heatmapIn(m_widget) != nullptr ? heatmapIn(m_widget)->values.columns() : 0;
    }
    [[nodiscard]] QString rowDescription(int row) const override {
        return row < rowCount() ? heatmapIn(m_widget)->rows.labels.value(row) : QString();
    }
    [[nodiscard]] QString columnDescription(int column) const override {
        return column < columnCount() ? heatmapIn(m_widget)->columns.labels.value(column) : QString();
    }
    [[nodiscard]] QList<QAccessibleInterface*> selectedCells() const override {
        return focusChild() != nullptr ? QList{focusChild()} : QList<QAccessibleInterface*>();
    }
    [[nodiscard]] int selectedCellCount() const override { return static_cast<int>(selectedCells().size()); }

    // One cell is marked at a time, never a row or a column.
    [[nodiscard]] QAccessibleInterface* caption() const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* summary() const override { return nullptr; }
    [[nodiscard]] int selectedColumnCount() const override { return 0; }
    [[nodiscard]] int selectedRowCount() const override { return 0; }
    [[nodiscard]] QList<int> selectedColumns() const override { return {}; }
    [[nodiscard]] QList<int> selectedRows() const override { return {}; }
    [[nodiscard]] bool isColumnSelected(int /*column*/) const override { return false; }
    [[nodiscard]] bool isRowSelected(int /*row*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {} // cells read the current figure

private:
    FigureWidget* m_widget;
    mutable QHash<std::pair<int, int>, QAccessible::Id> m_cells;
};

} // namespace

void installFigureAccessibility() {
    QAccessible::installFactory([](const QString&, QObject* object) -> QAccessibleInterface* {
        auto* widget = qobject_cast<FigureWidget*>(object);
        return widget != nullptr ? new AccessibleFigure(widget) : nullptr;
    });
}

} // namespace stylomap
