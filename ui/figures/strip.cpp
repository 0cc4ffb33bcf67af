#include "ui/figures/strip.h"
#include "core/store/result.h"

#include <cmath>

namespace stylomap {

Strip::Strip(const Table& stretches, const Table& curves, const DisplayNames& names) {
    const int needed = columnOf(stretches, "standing_needed");
    const int probability = columnOf(stretches, "probability");
    const auto isGiven = [&](int column) {
        return std::ranges::any_of(stretches.rows, [&](const QVariantList& row) {
            return !std::isnan(numberIn(row.value(column)));
        });
    };
    m_inPerCent = !isGiven(needed) && isGiven(probability);
    const int column = columnOf(curves, m_inPerCent ? "probability" : "standing");
    QHash<QString, int> curveOf;
    for (const QVariantList& row : curves.rows) {
        const QString author = row.value(2).toString();
        if (!curveOf.contains(author)) {
            curveOf[author] = countOf(m_curves);
            m_curves.push_back({names.author(author), names.colourOf(author)});
        }
        const double value = m_curves[curveOf[author]].values.emplace_back(numberIn(row.value(column)));
        m_low = std::fmin(m_low, value);
        m_high = std::fmax(m_high, value);
    }
    for (const QVariantList& row : stretches.rows) {
        const Window& window = m_windows.emplace_back(
            Window{row.value(0).toLongLong() - 1, row.value(1).toLongLong() - row.value(0).toLongLong() + 1,
                   static_cast<Verdict>(indexOfChoice(verdicts, row.value(2).toString())),
                   storedIndex(curveOf.value(row.value(3).toString(), -1), countOf(m_curves)),
                   m_inPerCent ? sureEnough : numberIn(row.value(needed))});
        ++m_curves[window.nearest].wins;
        m_high = std::fmax(m_high, m_inPerCent ? 1 : window.needed);
        m_length = std::max(m_length, row.value(1).toDouble());
    }
    requireValid(!m_windows.empty() && std::ranges::all_of(m_curves, [&](const Curve& curve) {
        return curve.values.size() == m_windows.size();
    }));

    key = Tr::tr("Each candidate in windows of %1 words. Above the shading a window gets a name, which the "
                 "strip below shows.")
              .arg(tickLabel(static_cast<double>(m_windows.front().words)));
    describe = [this](int spot) {
        const Window& at = m_windows[spot];
        return Tr::tr("Words %1 to %2: nearest is %3 (%4)")
            .arg(tickLabel(static_cast<double>(at.firstWord + 1)),
                 tickLabel(static_cast<double>(at.firstWord + at.words)), m_curves[at.nearest].name,
                 verdicts[static_cast<int>(at.verdict)].labelText());
    };
}

QPointF Strip::placeOf(const QRectF& plot, double word, double value) const {
    return {std::lerp(plot.left(), plot.right(), word / m_length),
            std::lerp(plot.bottom(), plot.top(), (value - m_low) / (m_high - m_low))};
}

double Strip::middleOf(int window) const {
    return static_cast<double>(m_windows[window].firstWord) +
           (static_cast<double>(m_windows[window].words) / 2);
}

void Strip::paintAxes(Canvas& canvas, const QRectF& plot, const QRectF& area) const {
    const double em = canvas.em();
    const TextStyle small{0.9, canvas.theme.faint};
    for (const double tick :
         roundTicks(m_low, m_high, std::clamp(static_cast<int>(plot.height() / (3 * em)), 1, 5))) {
        canvas.text({plot.left() - (3.4 * em), placeOf(plot, 0, tick).y() - (0.65 * em), 3 * em, 1.3 * em},
                    Qt::AlignRight, m_inPerCent ? perCent(tick) : tickLabel(tick), small);
    }
    canvas.upwardText({area.left(), area.top(), 1.4 * em, area.height()}, Qt::AlignHCenter,
                      m_inPerCent ? Tr::tr("probability") : Tr::tr("standing"), small);
    for (const double tick :
         roundTicks(0, m_length, std::min(static_cast<int>(plot.width() / (7 * em)), 8))) {
        canvas.tickBelow({placeOf(plot, tick, 0).x(), plot.bottom() + (1.1 * em)}, tickLabel(tick));
    }
    canvas.text({plot.left(), plot.bottom() + (2.6 * em), plot.width(), 1.4 * em}, Qt::AlignHCenter,
                Tr::tr("words from the start"), small);
}

void Strip::paintWindows(Canvas& canvas, const QRectF& plot) const {
    const double em = canvas.em();
    for (int index = 0; index < countOf(m_windows); ++index) {
        const Window& window = m_windows[index];
        const double from =
            std::round(placeOf(plot, index == 0 ? 0 : (middleOf(index - 1) + middleOf(index)) / 2, 0).x());
        const double to = std::round(
            placeOf(plot,
                    index + 1 == countOf(m_windows) ? m_length : (middleOf(index) + middleOf(index + 1)) / 2,
                    0)
                .x());
        if (!std::isnan(window.needed)) {
            canvas.painter.fillRect(
                QRectF(QPointF(from, std::min(placeOf(plot, 0, window.needed).y(), plot.bottom())),
                       QPointF(to, plot.bottom())),
                canvas.theme.well);
        }
        const double height = (window.verdict == Verdict::Attributed ? 0.8 : 0.2) * em;
        canvas.painter.fillRect(QRectF(from, plot.bottom() + (0.7 * em) - (height / 2), to - from, height),
                                canvas.theme.category(m_curves[window.nearest].group));
        canvas.layout.spots.push_back({{from, plot.top(), to - from, plot.height() + (1.2 * em)}, index});
    }
}

void Strip::paint(Canvas& canvas, QRectF area) const {
    const double em = canvas.em();
    // Only those who are nearest somewhere get a colour, unless the candidates are few.
    const auto isNamed = [&](const Curve& curve) {
        return curve.group >= 0 && (curve.wins > 0 || m_curves.size() <= 4);
    };
    QStringList groups;
    for (const Curve& curve : m_curves) {
        if (isNamed(curve)) {
            groups.resize(std::max<qsizetype>(groups.size(), curve.group + 1));
            groups[curve.group] = curve.name;
        }
    }
    canvas.legend(area, groups);
    const QRectF plot = area.adjusted(5 * em, 0.7 * em, -2.5 * em, -4.1 * em);
    paintAxes(canvas, plot, area);
    paintWindows(canvas, plot);
    for (const int index : orderBy(countOf(m_curves), [&](int curve) { return m_curves[curve].wins; })) {
        const Curve& curve = m_curves[index];
        const QColor colour = isNamed(curve) ? canvas.theme.category(curve.group)
                                             : mixed(canvas.theme.faint, canvas.theme.paper, 0.6);
        for (int window = 1; window < countOf(m_windows); ++window) {
            if (!std::isnan(curve.values[window - 1] + curve.values[window])) {
                canvas.line(placeOf(plot, middleOf(window - 1), curve.values[window - 1]),
                            placeOf(plot, middleOf(window), curve.values[window]), colour,
                            isNamed(curve) ? 2 : 0.8);
            }
        }
        // Its mark on its peak, so that colour is not all that tells it.
        if (const int peak = positionOfMax(curve.values); isNamed(curve) && !std::isnan(curve.values[peak])) {
            canvas.marker(placeOf(plot, middleOf(peak), curve.values[peak]), curve.group, 0.35 * em);
        }
    }
}

} // namespace stylomap
