#pragma once

// The words that a view leads with. A user's text stays text in all of them, and emphasised titles are
// italic.

#include "ui/views/widgets/controls.h"

namespace stylomap {

/// A word that is underlined with dots, and explains itself on a click or hover.
struct Gloss {
    QString word;
    QString explanation;
};

/// A label that wraps.
class Sentence : public QLabel {
public:
    explicit Sentence(TypeRole role = TypeRole::Body, bool quiet = false);

    void say(const QString& words, const QList<Gloss>& terms = {});

protected:
    /// Markup to go before the words.
    [[nodiscard]] virtual QString lead() const { return {}; }
    void changeEvent(QEvent* event) override;

private:
    void typeset();

    QString m_words;
    QList<Gloss> m_terms;
};

/// A number in large type, with what it means beside or below it.
class Stat : public Sentence {
public:
    explicit Stat(Qt::Orientation orientation = Qt::Vertical) : m_orientation(orientation) {}

    void set(const QString& number, const QString& meaning, const QList<Gloss>& terms = {});

protected:
    [[nodiscard]] QString lead() const override;

private:
    Qt::Orientation m_orientation;
    QString m_number;
};

/// A view's finding, over a quieter line on how to read it. They are named "headline" and "subline".
class Headline : public QWidget {
public:
    Headline();

    void say(const QString& finding, const QString& remark = {}, const QList<Gloss>& terms = {});

private:
    Sentence* m_finding = new Sentence(TypeRole::Headline);
    Sentence* m_remark = new Sentence(TypeRole::Body, true);
};

/// A word or two on a tinted pill.
class Chip : public QLabel {
public:
    explicit Chip(const QString& words = {}, Tone tone = Tone::Neutral);

    /// Without words it hides.
    void set(const QString& words, Tone tone);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone;
};

/// The name of a card, or of a group of controls.
QLabel* heading(const QString& words);

} // namespace stylomap
