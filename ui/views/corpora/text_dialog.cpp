// One text as it was read, with what does not count greyed out.
#include "core/text/shown_text.h"
#include "ui/views/corpora/corpus_actions.h"

#include <QDialog>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTimer>

namespace stylomap {
namespace {

class TextDialog : public QDialog {
public:
    TextDialog(QWidget* parent, const QString& name) : QDialog(parent) {
        setObjectName("textDialog");
        setWindowTitle(name);
        setAttribute(Qt::WA_DeleteOnClose);
        nameControl(m_text, "text", Tr::tr("The text as it was read"));
        m_text->setReadOnly(true);
        m_text->setUndoRedoEnabled(false);
        m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        m_text->setTabChangesFocus(true);
        m_summary->setObjectName("summary");
        auto* sought = new QLineEdit;
        nameControl(sought, "find", Tr::tr("Find"));
        sought->setPlaceholderText(Tr::tr("Find"));
        connect(sought, &QLineEdit::returnPressed, this, [this, sought] {
            if (!m_text->find(sought->text())) {
                m_text->moveCursor(QTextCursor::Start);
                m_text->find(sought->text());
            }
        });
        QPushButton* close = button("reject", Tr::tr("Close"), [this] { reject(); });
        m_next->setEnabled(false);
        for (QPushButton* each : {m_next, close}) {
            each->setAutoDefault(false); // Enter is for finding
        }
        stackIn(this, {m_summary, m_text, rowOf({sought, m_next, close}, 0)}, 1)
            ->setContentsMargins(pageMargins);
        resize(QSize(110 * fontMetrics().averageCharWidth(), 38 * fontMetrics().height())
                   .boundedTo(parent->window()->size()));
        connect(&m_reader, &Runner::failed, m_summary, &QLabel::setText);
        connect(&m_filler, &QTimer::timeout, this, [this] { fillSome(); });
    }

    void read(const Session::Loader& loader, const QString& name) {
        m_reader.start(
            {},
            [loader, name](const Job& job) {
                const Corpus corpus = loader(job);
                const int index = corpus.record.indexOf(name);
                if (index < 0) {
                    throw Error(Tr::tr("%1 has changed since it was read.").arg(name));
                }
                return std::pair(shownText(corpus.contents->text(index).readWithDropped()),
                                 corpus.record.texts[index].words);
            },
            [this](const std::pair<ShownText, qint64>& read) {
                m_pieces = read.first.pieces;
                m_summary->setText(
                    Tr::tr("Words that count: %1. Words that do not, in grey and struck out: %2.")
                        .arg(QLocale().toString(read.second), QLocale().toString(read.first.droppedWords)));
                m_filler.start();
            });
    }

private:
    /// A little at a time, so that a long novel does not hold up the window.
    void fillSome() {
        QTextCharFormat dropped;
        dropped.setForeground(screenTheme().faint);
        dropped.setBackground(screenTheme().well);
        dropped.setFontStrikeOut(true);
        QTextCursor end(m_text->document());
        end.movePosition(QTextCursor::End);
        const bool first = m_filled == 0;
        QElapsedTimer spent;
        spent.start();
        end.beginEditBlock();
        for (; m_filled < m_pieces.size() && spent.elapsed() < 10; ++m_filled) {
            const ShownPiece& piece = m_pieces[m_filled];
            const bool goesOn = m_filled > 0 && !m_pieces[m_filled - 1].counts;
            if (!piece.counts && !goesOn && !piece.text.trimmed().isEmpty()) {
                m_droppedStarts.push_back(end.position());
            }
            end.insertText(piece.text, piece.counts ? QTextCharFormat() : dropped);
        }
        end.endEditBlock();
        if (first) {
            m_text->moveCursor(QTextCursor::Start);
        }
        m_next->setEnabled(!m_droppedStarts.empty());
        if (m_filled == m_pieces.size()) {
            m_filler.stop();
        }
    }

    void showNextDropped() {
        QTextCursor cursor = m_text->textCursor();
        const auto next = std::ranges::upper_bound(m_droppedStarts, cursor.position());
        cursor.setPosition(next != m_droppedStarts.end() ? *next : m_droppedStarts.front());
        m_text->setTextCursor(cursor);
        m_text->centerCursor();
        m_text->setFocus();
    }

    QLabel* m_summary = plainLabel(Tr::tr("Reading…"), true);
    QPlainTextEdit* m_text = new QPlainTextEdit;
    QPushButton* m_next = button("nextDropped", Tr::tr("Next dropped part"), [this] { showNextDropped(); });
    std::vector<ShownPiece> m_pieces;
    size_t m_filled = 0;
    std::vector<int> m_droppedStarts;
    QTimer m_filler;
    Runner m_reader;
};

} // namespace

void showTextAsRead(Shell& shell, QWidget* parent, const QString& id, const QString& name) {
    auto* dialog = new TextDialog(parent, name);
    dialog->read(shell.session.loader(id), name);
    dialog->show();
}

} // namespace stylomap
