#include "core/base/encoding.h"
#include "core/corpus/import.h"
#include "ui/views/corpora/corpus_actions.h"
#include "ui/views/widgets/form_dialog.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

namespace stylomap {
namespace {

struct KnownEncoding {
    const char* name;
    const char* region;
};

constexpr auto western = QT_TRANSLATE_NOOP("stylomap::Tr", "Western European");
constexpr auto central = QT_TRANSLATE_NOOP("stylomap::Tr", "Central European");
constexpr auto cyrillic = QT_TRANSLATE_NOOP("stylomap::Tr", "Cyrillic");
constexpr std::array<KnownEncoding, 21> knownEncodings{
    {{"windows-1252", western},    {"ISO-8859-15", western},   {"macintosh", western},
     {"IBM850", western},          {"windows-1250", central},  {"ISO-8859-2", central},
     {"windows-1251", cyrillic},   {"KOI8-U", cyrillic},       {"IBM866", cyrillic},
     {"windows-1253", "Ελληνικά"}, {"windows-1254", "Türkçe"}, {"windows-1255", "עברית"},
     {"windows-1256", "العربية"},  {"windows-1257", "Baltic"}, {"windows-874", "ไทย"},
     {"GB18030", "简体中文"},      {"Big5", "繁體中文"},       {"Shift_JIS", "日本語"},
     {"EUC-KR", "한국어"},         {"UTF-16LE", "Unicode"},    {"UTF-16BE", "Unicode"}}};

void askForEncoding(QWidget* parent, const EncodingError& error,
                    const std::function<void(const QString& encoding, bool forAll)>& chosen) {
    auto* dialog =
        new FormDialog(parent, "encodingDialog", Tr::tr("Encoding"),
                       error.message() + ' ' + Tr::tr("Choose the one in which the preview reads rightly."));
    auto* list = dialog->add("encodings", Tr::tr("Encoding"), new QListWidget);
    auto* preview = dialog->add("preview", Tr::tr("Preview"), new QPlainTextEdit);
    auto* forAll =
        dialog->add("forAll", {}, new QCheckBox(Tr::tr("Use it for all files that are not UTF-8")));
    forAll->setChecked(true);
    preview->setReadOnly(true);
    preview->setTabChangesFocus(true);
    for (const KnownEncoding& encoding : knownEncodings) {
        list->addItem(QString("%1 – %2").arg(encoding.name, Tr::tr(encoding.region)));
    }
    QObject::connect(list, &QListWidget::currentRowChanged, preview,
                     [preview, sample = error.sample()](int row) {
                         preview->setPlainText(decodedAs(sample, knownEncodings[std::max(row, 0)].name).text);
                     });
    list->setCurrentRow(0);
    dialog->ask(Tr::tr("Read"),
                [=] { chosen(knownEncodings[list->currentRow()].name, forAll->isChecked()); });
}

void offerWaysOn(Shell& shell, QWidget* parent, const CorpusRecord& record, const CorpusReady& ready,
                 const std::exception_ptr& failure) {
    try {
        std::rethrow_exception(failure);
    } catch (const EncodingError& error) {
        askForEncoding(
            parent, error,
            [&shell, parent, record, ready, file = error.file()](const QString& encoding, bool forAll) {
                CorpusRecord next = record;
                next.options.encodings.remove(file);
                (forAll ? next.options.reading.encoding : next.options.encodings[file]) = encoding;
                readCorpus(shell, parent, next, ready);
            });
    } catch (const Error& error) {
        CorpusRecord next = record;
        next.options.skippedFiles.append(error.file());
        const Remedy skip{"skipFile", Tr::tr("Go on without this file"),
                          [&shell, parent, next, ready] { readCorpus(shell, parent, next, ready); }};
        const bool inCorpus = !error.file().isEmpty() && QFileInfo(error.file()).isRelative();
        shell.banner.say(error.message(), inCorpus ? std::vector{skip} : std::vector<Remedy>());
    }
}

} // namespace

void readCorpus(Shell& shell, QWidget* parent, const CorpusRecord& record, const CorpusReady& ready) {
    if (!shell.isFree()) {
        return;
    }
    using Outcome = std::pair<Corpus, std::exception_ptr>;
    shell.longWork.start(
        Tr::tr("Reading…"),
        [record](const Job& job) -> Outcome {
            try {
                return {importCorpus(record, job), {}};
            } catch (const Error&) {
                return {{}, std::current_exception()};
            }
        },
        [&shell, parent, record, ready](const Outcome& outcome) {
            const auto& [corpus, failure] = outcome;
            if (failure) {
                offerWaysOn(shell, parent, record, ready, failure);
                return;
            }
            if (shell.session.library().corpus(record.id) != nullptr &&
                corpus.record.kind == CorpusKind::Texts) {
                shell.session.keepTexts(corpus);
                shell.session.change(Tr::tr("Read"), corpus.record);
            } else {
                shell.session.add(corpus);
            }
            if (ready) {
                ready(record.id);
            }
        });
}

void locateTexts(Shell& shell, QWidget* parent, const QString& id) {
    chooseFiles(parent, FileChoice::Folder, Tr::tr("Find the texts"), {},
                [&shell, parent, id](const QStringList& paths) {
                    shell.banner.guard([&] {
                        CorpusRecord record = shell.session.editableCopy(id);
                        record.sources = recordFor(paths).sources;
                        readCorpus(shell, parent, record);
                    });
                });
}

void askReadingOptions(Shell& shell, QWidget* parent, const QString& id, const CorpusReady& ready) {
    const CorpusRecord record = shell.session.editableCopy(id);
    const ImportOptions& options = record.options;
    auto* dialog = new FormDialog(parent, "readingDialog", Tr::tr("How texts are read"));
    auto* name = dialog->add("name", Tr::tr("Name"), new QLineEdit(record.label()));
    auto* skipped = dialog->add("skipped", Tr::tr("TEI elements that do not count"),
                                new QLineEdit(options.reading.skippedElements.join(", ")));
    auto* encoding = dialog->add("encoding", Tr::tr("Encoding"), new QLineEdit(options.reading.encoding),
                                 Tr::tr("Use it for all files that are not UTF-8"));
    auto* language =
        dialog->add("language", Tr::tr("Language"), new QLineEdit(options.reading.spelling.language),
                    Tr::tr("Of the texts that do not state theirs, such as la or Latin"));
    auto* keep = dialog->add(
        "keepSpelling", {},
        new QCheckBox(Tr::tr("Keep the edition's spelling: count ſ and s, or Latin u and v, apart")));
    keep->setChecked(options.reading.spelling.keep);
    auto* spaces =
        dialog->add("spaces", {},
                    new QCheckBox(Tr::tr("The texts are divided into words already: split at spaces alone")));
    auto* retry = dialog->add("retry", {}, new QCheckBox(Tr::tr("Try the files that were left aside again")));
    spaces->setChecked(options.splitting == Splitting::Spaces);
    dialog->setFieldVisible(retry, !options.skippedFiles.isEmpty());
    dialog->ask(Tr::tr("Read"), [=, &shell] {
        CorpusRecord next = record;
        if (!name->text().trimmed().isEmpty() && name->text() != record.label()) {
            next.title = name->text().trimmed();
        }
        next.options.reading.skippedElements =
            skipped->text().replace(',', ' ').split(' ', Qt::SkipEmptyParts);
        next.options.reading.encoding = encoding->text().trimmed();
        next.options.reading.spelling = {languageCode(language->text()), keep->isChecked()};
        next.options.splitting = spaces->isChecked() ? Splitting::Spaces : Splitting::Letters;
        if (retry->isChecked()) {
            next.options.skippedFiles.clear();
        }
        readCorpus(shell, parent, next, ready);
    });
}

} // namespace stylomap
