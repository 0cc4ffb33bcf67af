#pragma once

// The texts of an inquiry as its measures take them: in books, and in passages of those.

#include "core/attribute/inquiry.h"
#include "core/base/numbers.h"
#include "core/features/located.h"

namespace stylomap {

/// So many words of one text of a shelf.
struct Passage {
    int text = 0;
    qint64 first = 0;
    qint64 words = 0;
};

/// The known texts, then the disputed. For the ridge method a known text is a whole work, or a bundle of
/// works where they are very short or very many.
class Shelf {
public:
    Shelf(const Inquiry& inquiry, const Job& job);

    [[nodiscard]] const Corpus& corpus() const { return m_corpus; }
    [[nodiscard]] const Roster& known() const { return m_known; }
    [[nodiscard]] const Units& units() const { return m_units; }
    /// None for a frequency table.
    [[nodiscard]] const std::vector<LayerPtr>& layers() const { return m_layers; }
    [[nodiscard]] Passage whole(int text) const;
    [[nodiscard]] Passage disputed(int index) const { return whole(countOf(m_known.units) + index); }
    /// The words between spaces or, with punctuation, as they were written.
    [[nodiscard]] std::string textOf(const Passage& passage) const;

    /// The length of the passages that the ridge learns from and scores; 0 under the profile method.
    [[nodiscard]] qint64 pieceWords() const { return m_pieceWords; }
    /// Equal parts of about that length. Where there are more than `most`, runs of them from all over.
    [[nodiscard]] std::vector<Passage> piecesOf(const Passage& passage, int most) const;
    /// The pieces of each known text that the ridge learns from.
    [[nodiscard]] std::vector<std::vector<Passage>> examples() const;

private:
    const Corpus& m_corpus;
    Roster m_known;
    Units m_units;
    std::vector<LayerPtr> m_layers;
    std::vector<Located> m_written;
    qint64 m_pieceWords = 0;
};

} // namespace stylomap
