#pragma once

// Gives verdicts on passages of the disputed texts.

#include "core/attribute/attribution.h"
#include "core/attribute/examination.h"
#include "core/attribute/word_order.h"

namespace stylomap {

class Hearing {
public:
    /// With `bothWays`, it can judge with content words as well as without.
    Hearing(const Inquiry& inquiry, const Shelf& shelf, std::vector<Passage> asked, bool bothWays,
            const Job& job);

    [[nodiscard]] Stretch judge(int asked, bool styleOnly) const;
    [[nodiscard]] const Examination& examination(bool styleOnly) const;

private:
    [[nodiscard]] Obstacle obstacleTo(const Passage& passage) const;

    const Inquiry& m_inquiry;
    const Shelf& m_shelf;
    std::vector<Passage> m_asked;
    WordOrder m_order;
    std::map<bool, Examination>
        m_examinations; ///< by whether content words are masked; the ridges need only one
    std::map<std::pair<bool, qint64>, Calibration> m_calibrations; ///< by that, and length
    std::vector<uint8_t> m_foreign;                                ///< by disputed text
};

} // namespace stylomap
