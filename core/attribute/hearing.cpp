#include "core/attribute/hearing.h"

#include "core/attribute/view.h"

namespace stylomap {

Hearing::Hearing(const Inquiry& inquiry, const Shelf& shelf, std::vector<Passage> asked, bool bothWays,
                 const Job& job)
    : m_inquiry(inquiry), m_shelf(shelf), m_asked(std::move(asked)), m_order(shelf) {
    const bool byProfile = inquiry.method() == Method::Profile;
    const std::vector<bool> ways =
        bothWays ? std::vector{false, true} : std::vector{inquiry.question.styleOnly};
    for (const bool styleOnly : ways) {
        Question question = inquiry.question;
        if (byProfile && styleOnly) {
            question.selection.count = std::min(question.selection.count, commonWords);
            question.selection.culling =
                std::max(question.selection.culling, 50); // a hero can be that common
        }
        m_examinations.try_emplace(byProfile && styleOnly, shelf, question, m_asked,
                                   byProfile && bothWays ? job.step(static_cast<int>(styleOnly), 2) : job);
        for (const auto& [length, trials] : examination(styleOnly).trials()) {
            m_calibrations.try_emplace({styleOnly, length}, inquiry, trials, styleOnly);
        }
    }
    for (const Unit& text : inquiry.disputed) {
        m_foreign.push_back(static_cast<uint8_t>(inquiry.isInAnotherLanguage(text)));
    }
}

const Examination& Hearing::examination(bool styleOnly) const {
    return m_examinations.at(styleOnly && m_inquiry.method() == Method::Profile);
}

Obstacle Hearing::obstacleTo(const Passage& passage) const {
    constexpr int fewestWords = 100;
    if (m_foreign[passage.text - m_shelf.known().units.size()] != 0) {
        return Obstacle::OtherLanguage;
    }
    if (!m_inquiry.hasTexts()) {
        return 2 * passage.words < std::ranges::min_element(m_inquiry.known.units, {}, &Unit::words)->words
                   ? Obstacle::ShorterThanTable
                   : Obstacle::None;
    }
    if (passage.words < fewestWords) {
        return Obstacle::TooShort;
    }
    return m_order.isScrambled(passage) ? Obstacle::Scrambled : Obstacle::None;
}

Stretch Hearing::judge(int asked, bool styleOnly) const {
    const Reading& reading = examination(styleOnly).readingOf(asked);
    const Calibration& calibration = m_calibrations.at({styleOnly, examination(styleOnly).lengthFor(asked)});
    Stretch stretch{m_asked[asked].first, m_asked[asked].words, obstacleTo(m_asked[asked])};
    stretch.candidates = calibration.ranked(reading);
    if (stretch.obstacle == Obstacle::None && calibration.isUnlike(reading)) {
        stretch.obstacle = Obstacle::Unlike;
    }
    if (stretch.obstacle != Obstacle::None) {
        for (Candidate& candidate : stretch.candidates) {
            candidate.probability = blank;
        }
        return stretch;
    }
    stretch.thresholds = calibration.thresholds();
    stretch.record = calibration.record();
    stretch.verdict = calibration.verdictOn(stretch.candidates);
    if (!stretch.thresholds && !m_inquiry.question.closedSet) {
        stretch.namedOnAssumption = std::exchange(stretch.verdict, Verdict::Uncertain) == Verdict::Attributed;
    }
    return stretch;
}

} // namespace stylomap
