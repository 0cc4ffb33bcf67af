#include "ui/views/widgets/sentence.h"

#include "core/base/wording.h"
#include "ui/theme/shapes.h"

#include <QEvent>
#include <QToolTip>

namespace stylomap {

Sentence::Sentence(TypeRole role, bool quiet) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMinimumWidth(1); // a long word must not widen the window
    setForegroundRole(quiet ? QPalette::PlaceholderText : QPalette::WindowText);
    setTypeRole(this, role);
    const auto explain = [this](const QString& link) {
        QToolTip::showText(QCursor::pos(),
                           link.isEmpty() ? link : plainTip(m_terms.value(link.toInt()).explanation), this);
    };
    connect(this, &QLabel::linkHovered, this, explain);
    connect(this, &QLabel::linkActivated, this, explain);
}

void Sentence::say(const QString& words, const QList<Gloss>& terms) {
    m_words = words;
    m_terms = terms;
    typeset();
}

void Sentence::typeset() {
    QString rest = m_words;
    QString markup = lead();
    QStringList explanations;
    for (qsizetype index = 0; index < m_terms.size(); ++index) {
        const Gloss& term = m_terms[index];
        if (const qsizetype at = rest.indexOf(term.word, 0, Qt::CaseInsensitive); at >= 0) {
            markup += markupOf(rest.left(at)) +
                      QString("<a href='%1' style='color:%2; text-underline-style:dotted'>%3</a>")
                          .arg(QString::number(index), screenTheme().faint.name(),
                               markupOf(rest.mid(at, term.word.size())));
            rest = rest.mid(at + term.word.size());
        }
        explanations.append(term.explanation);
    }
    const bool plain = markup.isEmpty() && runsOf(rest).size() == 1;
    setTextFormat(plain ? Qt::PlainText : Qt::RichText);
    setText(plain ? rest : markup + markupOf(rest));
    setAccessibleDescription(explanations.join(' '));
}

void Sentence::changeEvent(QEvent* event) {
    QLabel::changeEvent(event);
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange) {
        typeset();
    }
}

void Stat::set(const QString& number, const QString& meaning, const QList<Gloss>& terms) {
    m_number = number;
    setAlignment(m_orientation == Qt::Vertical ? Qt::AlignTop : Qt::AlignVCenter); // so that numbers line up
    say(meaning, terms);
}

QString Stat::lead() const {
    return m_number.isEmpty()
               ? QString()
               : QString("<span style='font-size:%1px; font-weight:600'>%2</span>%3")
                     .arg(QString::number(fontOf(TypeRole::Number).pixelSize()), m_number.toHtmlEscaped(),
                          m_orientation == Qt::Vertical ? "<br>" : "&nbsp; ");
}

Headline::Headline() {
    m_finding->setObjectName("headline");
    m_remark->setObjectName("subline");
    stackIn(this, {m_finding, m_remark})->setSpacing(2);
}

void Headline::say(const QString& finding, const QString& remark, const QList<Gloss>& terms) {
    m_finding->say(finding);
    m_remark->say(remark, terms);
    m_remark->setVisible(!remark.isEmpty());
}

Chip::Chip(const QString& words, Tone tone) : m_tone(tone) {
    setTextFormat(Qt::PlainText);
    setText(words);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Chip::set(const QString& words, Tone tone) {
    m_tone = tone;
    setText(words);
    setVisible(!words.isEmpty());
    update();
}

QSize Chip::sizeHint() const {
    const QFontMetrics metrics(screenTheme().fontAt(0.86, true));
    return {metrics.horizontalAdvance(text()) + (metrics.height() * 5 / 4), metrics.height() + 6};
}

void Chip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBox(painter, rect(), height() / 2.0, screenTheme().tintOf(m_tone));
    painter.setFont(screenTheme().fontAt(0.86, true));
    painter.setPen(screenTheme().inkOf(m_tone));
    painter.drawText(rect(), Qt::AlignCenter, text());
}

QLabel* heading(const QString& words) {
    QLabel* label = plainLabel(words, true);
    setTypeRole(label, TypeRole::Strong);
    return label;
}

} // namespace stylomap
