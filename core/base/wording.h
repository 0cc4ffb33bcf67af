#pragma once

// How numbers and titles are put into sentences for people. Tables never use these.

#include <QStringList>

namespace stylomap {

/// A share as a whole number of per cent. Only all is 100: rounding must not hide that mistakes were made.
int wholePerCent(double share);
/// As in "88%", in the user's language; a dash for a blank.
QString perCent(double share);

/// Marks a title, which labels and figures then set in italics. The marks are Unicode's invisible isolates,
/// so the string passes through any sentence, and a title in Arabic or Hebrew keeps its place there.
QString emphasised(const QString& title);
/// The parts between the marks: those at odd positions are emphasised.
QStringList runsOf(const QString& text);
QString withoutEmphasis(const QString& text);

} // namespace stylomap
