#include "ui/state/table_model.h"

#include "core/base/error.h"
#include "core/base/numbers.h"

#include <QLocale>

#include <cmath>

namespace stylomap {
namespace {

bool isText(const QVariant& value) {
    return value.typeId() == QMetaType::QString;
}

} // namespace

QString cellText(const QVariant& value, const QString& column) {
    if (isText(value) || value.isNull()) {
        QString text = value.toString();
        // A space that is part of a character n-gram has to be seen.
        return column == "feature" && text != text.trimmed() ? text.replace(' ', u'␣') : text;
    }
    if (value.typeId() != QMetaType::Double) {
        return QLocale().toString(value.toLongLong());
    }
    return std::isnan(value.toDouble())
               ? QString()
               : QLocale().toString(value.toDouble(), 'f',
                                    column.endsWith("per_cent") || column == "weight" ? 3 : 2);
}

QString columnLabel(const QString& name) {
    static const QHash<QString, const char*> labels{
        {"text", QT_TRANSLATE_NOOP("stylomap::Tr", "Text")},
        {"author", QT_TRANSLATE_NOOP("stylomap::Tr", "Author")},
        {"title", QT_TRANSLATE_NOOP("stylomap::Tr", "Title")},
        {"work", QT_TRANSLATE_NOOP("stylomap::Tr", "Work")},
        {"language", QT_TRANSLATE_NOOP("stylomap::Tr", "Language")},
        {"words", QT_TRANSLATE_NOOP("stylomap::Tr", "Words")},
        {"annotation", QT_TRANSLATE_NOOP("stylomap::Tr", "Lemmas and tags")},
        {"author_rule", QT_TRANSLATE_NOOP("stylomap::Tr", "Author from")},
        {"sample", QT_TRANSLATE_NOOP("stylomap::Tr", "Joined into")},
        {"class", QT_TRANSLATE_NOOP("stylomap::Tr", "Class")},
        {"works", QT_TRANSLATE_NOOP("stylomap::Tr", "Works")},
        {"precision", QT_TRANSLATE_NOOP("stylomap::Tr", "Precision")},
        {"recall", QT_TRANSLATE_NOOP("stylomap::Tr", "Recall")},
        {"f1", "F1"},
        {"share_wrong", QT_TRANSLATE_NOOP("stylomap::Tr", "Share wrong")},
        {"most_often_to", QT_TRANSLATE_NOOP("stylomap::Tr", "Most often given to")},
        {"share_to_them", QT_TRANSLATE_NOOP("stylomap::Tr", "Share")},
        {"rank", QT_TRANSLATE_NOOP("stylomap::Tr", "Rank")},
        {"feature", QT_TRANSLATE_NOOP("stylomap::Tr", "Feature")},
        {"per_cent", QT_TRANSLATE_NOOP("stylomap::Tr", "Mean %")},
        {"others_per_cent", QT_TRANSLATE_NOOP("stylomap::Tr", "Others, %")},
        {"z_difference", QT_TRANSLATE_NOOP("stylomap::Tr", "Difference in z")},
        {"before", QT_TRANSLATE_NOOP("stylomap::Tr", "Before")},
        {"match", QT_TRANSLATE_NOOP("stylomap::Tr", "Feature")},
        {"after", QT_TRANSLATE_NOOP("stylomap::Tr", "After")},
        {"similarity", QT_TRANSLATE_NOOP("stylomap::Tr", "Similarity")},
        {"score", QT_TRANSLATE_NOOP("stylomap::Tr", "Imposters score")},
        {"text_z", QT_TRANSLATE_NOOP("stylomap::Tr", "z in the text")},
        {"author_z", QT_TRANSLATE_NOOP("stylomap::Tr", "z in the author")},
        {"weight", QT_TRANSLATE_NOOP("stylomap::Tr", "For (+), against (−)")},
        {"covered", QT_TRANSLATE_NOOP("stylomap::Tr", "Share covered")},
        {"lemma", QT_TRANSLATE_NOOP("stylomap::Tr", "Lemma")},
        {"stands_for", QT_TRANSLATE_NOOP("stylomap::Tr", "Stands for")},
        {"nearest", QT_TRANSLATE_NOOP("stylomap::Tr", "Nearest")},
        {"distance", QT_TRANSLATE_NOOP("stylomap::Tr", "Distance")},
        {"next_distance", QT_TRANSLATE_NOOP("stylomap::Tr", "Next distance")},
        {"same_work", QT_TRANSLATE_NOOP("stylomap::Tr", "Same work")},
        {"author_without_it", QT_TRANSLATE_NOOP("stylomap::Tr", "Nearest author, original held out")},
        {"same_author", QT_TRANSLATE_NOOP("stylomap::Tr", "Same author")}};
    return labels.contains(name) ? Tr::tr(labels[name]) : name;
}

void TableModel::setTable(Table table) {
    beginResetModel();
    m_table = std::move(table);
    endResetModel();
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : countOf(m_table.rows);
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : countOf(m_table.header);
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    const QVariant value = m_table.rows[index.row()].value(index.column());
    const QString& column = m_table.header[index.column()];
    if (role == Qt::TextAlignmentRole) {
        const Qt::Alignment side = column == "match"                     ? Qt::AlignHCenter
                                   : isText(value) && column != "before" ? Qt::AlignLeft
                                                                         : Qt::AlignRight;
        return static_cast<int>(side | Qt::AlignVCenter);
    }
    return role == Qt::DisplayRole ? cellText(value, column) : role == Qt::EditRole ? value : QVariant();
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole && rowCount() > 0 && orientation == Qt::Horizontal) {
        return data(index(0, section), role);
    }
    return orientation == Qt::Horizontal && role == Qt::DisplayRole
               ? columnLabel(m_table.header.value(section))
               : QVariant();
}

void TableModel::sort(int column, Qt::SortOrder order) {
    if (column < 0 || column >= columnCount()) {
        return;
    }
    const auto before = [column](const QVariantList& a, const QVariantList& b) {
        const auto number = [](const QVariant& value) {
            return std::isnan(value.toDouble()) ? -HUGE_VAL : value.toDouble();
        };
        return isText(a[column]) ? QString::localeAwareCompare(a[column].toString(), b[column].toString()) < 0
                                 : number(a[column]) < number(b[column]);
    };
    beginResetModel();
    std::ranges::stable_sort(m_table.rows, [&](const QVariantList& a, const QVariantList& b) {
        return order == Qt::AscendingOrder ? before(a, b) : before(b, a);
    });
    endResetModel();
}

} // namespace stylomap
