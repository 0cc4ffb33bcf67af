#include "ui/state/texts_model.h"

#include "core/corpus/authors.h"
#include "ui/state/table_model.h"

#include <QFont>

namespace stylomap {
namespace {

enum FixedColumn : uint8_t { Name, Author, AuthorRule, Title, Work, Language, Words, Layers, Sample };

} // namespace

void TextsModel::setRecord(const CorpusRecord* record) {
    const CorpusRecord none;
    const CorpusRecord& next = record != nullptr ? *record : none;
    if (next == m_record) {
        return;
    }
    const QStringList columns =
        QStringList{"text",          field::author, "author_rule", field::title, field::work,
                    field::language, "words",       "annotation",  field::sample} +
        next.extraColumns();
    // An edit keeps the selection and the place in the table.
    const bool sameShape =
        next.id == m_record.id && columns == m_columns &&
        std::ranges::equal(next.texts, m_record.texts, {}, &TextRecord::name, &TextRecord::name);
    if (!sameShape) {
        beginResetModel();
    }
    m_record = next;
    m_columns = columns;
    m_works = worksOf(next);
    if (!sameShape) {
        endResetModel();
    } else if (rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

bool TextsModel::isEditable(int column) const {
    return column != Name && column != AuthorRule && column != Words && column != Layers;
}

int TextsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : countOf(m_record.texts);
}

int TextsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : countOf(m_columns);
}

QVariant TextsModel::valueAt(int row, int column) const {
    const TextRecord& text = m_record.texts[row];
    switch (column) {
    case Name:
        return text.name;
    case Work:
        return m_works[row];
    case Words:
        return m_record.kind == CorpusKind::Texts ? text.words : QVariant();
    case Layers:
        return text.annotator == "file" ? Tr::tr("from a file") : text.annotator;
    case AuthorRule: {
        const auto rule = namesOf(authorRules).indexOf(text.authorRule);
        return text.edits.contains(field::author) ? Tr::tr("typed")
               : rule >= 0                        ? authorRules[rule].labelText()
                                                  : QString();
    }
    default:
        return text.value(m_columns[column]);
    }
}

QVariant TextsModel::data(const QModelIndex& index, int role) const {
    const TextRecord& text = m_record.texts[index.row()];
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return valueAt(index.row(), index.column());
    case Qt::CheckStateRole:
        return index.column() == Name ? QVariant(text.excluded() ? Qt::Unchecked : Qt::Checked) : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>((index.column() == Words ? Qt::AlignRight : Qt::AlignLeft) |
                                Qt::AlignVCenter);
    case Qt::FontRole: {
        QFont font;
        font.setStrikeOut(text.excluded());
        font.setItalic(text.edits.contains(m_columns[index.column()]));
        return font;
    }
    default:
        return {};
    }
}

QVariant TextsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>((section == Words ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    }
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return section <= Sample ? columnLabel(m_columns.value(section)) : m_columns.value(section);
}

Qt::ItemFlags TextsModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlag own = index.column() == Name       ? Qt::ItemIsUserCheckable
                             : isEditable(index.column()) ? Qt::ItemIsEditable
                                                          : Qt::NoItemFlags;
    return QAbstractTableModel::flags(index) | own;
}

bool TextsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role == Qt::CheckStateRole) {
        emit editAsked(index.row(), field::excluded, value.toInt() == Qt::Checked ? "" : "yes");
    } else if (value != valueAt(index.row(), index.column())) {
        emit editAsked(index.row(), m_columns[index.column()], value.toString());
    }
    return true;
}

} // namespace stylomap
