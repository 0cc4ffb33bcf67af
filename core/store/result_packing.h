#pragma once

// A result of any kind as a row of a workspace, as docs/workspace-format.md has it.

#include "core/store/result.h"

namespace stylomap {

QJsonObject toJson(const ResultHead& head);
ResultHead resultHeadOf(const QJsonObject& json);

/// All of it, with its inputs and without local paths.
QByteArray packResult(const Result& result);
Result unpackResult(const QByteArray& body);

} // namespace stylomap
