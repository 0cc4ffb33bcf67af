#pragma once

// The shapes that the style and the shared parts both paint.

#include <QPainter>

namespace stylomap {

/// A box with round corners, and an edge inside it. Either colour may be invalid, for none.
void paintBox(QPainter& painter, const QRectF& box, double radius, const QColor& fill,
              const QColor& edge = {}, double edgeWidth = 1);
/// One entry of a segmented selector, on its track.
void paintSegment(QPainter& painter, const QRectF& box, const QString& label, const QColor& ink, bool chosen,
                  bool focused);
/// The same for all controls on a line.
int controlHeight();

} // namespace stylomap
