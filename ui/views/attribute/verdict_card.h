#pragma once

// A verdict, its reason, and how often such verdicts are right.

#include "core/analyses/stored_verdicts.h"
#include "ui/views/widgets/sentence.h"

namespace stylomap {

class VerdictCard : public QWidget {
public:
    /// `beside` stands in its corner.
    explicit VerdictCard(QWidget* beside);

    void setVerdict(const Result& result, const StoredVerdict& verdict);

private:
    Chip* m_chip = new Chip;
    Sentence* m_headline = new Sentence(TypeRole::Headline);
    Sentence* m_reason = new Sentence;
    Sentence* m_basis = new Sentence(TypeRole::Body, true);
    std::array<Stat*, 3> m_stats{new Stat, new Stat, new Stat};
    QWidget* m_record;
};

} // namespace stylomap
