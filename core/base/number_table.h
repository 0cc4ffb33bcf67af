#pragma once

// A table of many millions of numbers, written straight from its matrix.

#include "core/base/files.h"
#include "core/base/job.h"
#include "core/base/matrix.h"
#include "core/base/table.h"

namespace stylomap {

/// A name and then numbers in each row. It does not own the matrix.
struct NumberTable {
    QStringList header;
    QStringList names;
    const Matrix* values = nullptr;
    double factor = 1;

    /// A row's numbers, each after the separator.
    [[nodiscard]] QByteArray numbersOf(int row, int significantDigits, char separator) const;
};

/// Each text against each.
inline NumberTable squareTable(const QStringList& names, const Matrix& values) {
    return {QStringList{QString()} + names, names, &values};
}

/// It takes four times the matrix's memory.
Table toTable(const NumberTable& numbers);
/// What toCsv() would give.
void writeCsv(const NumberTable& numbers, int significantDigits, const Job& job, const Sink& sink);

} // namespace stylomap
