// After jsonlines.org: one JSON value a line. Each object is a row, and its keys are the columns.
#include "core/base/error.h"
#include "core/text/divisions.h"
#include "core/text/lines.h"
#include "core/text/table_files.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QVariant>

namespace stylomap {
namespace {

/// A list is several authors or keywords, or the lines of a text.
QString cellOfJson(const QJsonValue& value, const QString& key) {
    if (!value.isArray()) {
        return value.toVariant().toString();
    }
    QStringList items;
    for (const auto item : value.toArray()) {
        items.append(cellOfJson(item, key));
    }
    static const QStringList ofLines{"text", "lines", "paragraphs", "sentences", "content", "body"};
    return items.join(ofLines.contains(key, Qt::CaseInsensitive) ? "\n" : "; ");
}

class JsonRows {
public:
    JsonRows() { columnOf("line"); }

    void add(const QJsonObject& object, int line) {
        refuseTooManyTexts(m_row + 1);
        m_table.set(++m_row, 0, QString::number(line));
        addMembers(object, object, {});
    }

    QByteArray delimited() { return m_table.delimited(); }

private:
    /// The author in {"meta": {"author": …}} is the row's, unless that has one of its own.
    void addMembers(const QJsonObject& row, const QJsonObject& object, const QString& parent) {
        static const QStringList wrappers{"meta", "metadata", "info"};
        for (auto member = object.begin(); member != object.end(); ++member) {
            const QString key = member.key();
            const bool plain = parent.isEmpty() || (wrappers.contains(parent) && !row.contains(key));
            const QString name = plain ? key : parent.left(100) + '.' + key;
            if (member->isObject()) {
                addMembers(row, member->toObject(), name);
            } else {
                m_table.set(m_row, columnOf(name), cellOfJson(*member, key));
            }
        }
    }

    qsizetype columnOf(const QString& name) {
        if (!m_columns.contains(name)) {
            m_table.set(0, m_columns.size(), name.isEmpty() ? "_" : name);
            m_columns.insert(name, m_columns.size());
        }
        return m_columns[name];
    }

    SparseTable m_table;
    QHash<QString, qsizetype> m_columns;
    qsizetype m_row = 0;
};

} // namespace

QByteArray tableOfJsonLines(const QByteArray& utf8) {
    JsonRows rows;
    forEachLine(utf8, [&](std::string_view line, int number) {
        if (line.empty()) {
            return;
        }
        const QJsonDocument json = QJsonDocument::fromJson(
            QByteArray::fromRawData(line.data(), static_cast<qsizetype>(line.size())));
        if (!json.isObject()) {
            throw Error(Tr::tr("Line %1 is not a JSON object.").arg(number));
        }
        rows.add(json.object(), number);
    });
    return rows.delimited();
}

} // namespace stylomap
