#include "core/services/annotation.h"

#include "core/base/archives.h"
#include "core/base/digest.h"
#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/corpus/annotation_store.h"
#include "core/services/output_folder.h"
#include "core/services/paragraphs.h"
#include "core/services/process.h"
#include "core/services/spelling_dictionary.h"
#include "core/text/readers.h"

#include <QDir>
#include <QSet>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace stylomap {
namespace {

using Tool = Annotator::Tool;

/// UDPipe fails if it is asked to parse with a model that only tags, and has no way to ask a model what it
/// can do.
bool canParse(const Program& udpipe, const Job& job) {
    try {
        std::ignore = udpipe.run("a\n", job);
        return true;
    } catch (const Error& error) {
        if (!error.message().contains("No parser defined")) {
            throw;
        }
        return false;
    }
}

/// Given the paths of text files, spaCy's script and UDPipe write NAME.conllu beside each.
Program programOf(const Annotator& annotator, const Job& job) {
    if (annotator.tool == Tool::Command) {
        return Program::fromCommand(annotator.model);
    }
    if (annotator.tool == Tool::Udpipe) {
        inFile(annotator.model,
               [&] { return readFile(annotator.model); }); // UDPipe would not say what is wrong
        Program udpipe{annotator.program.isEmpty() ? "udpipe" : annotator.program,
                       {"--tokenize", "--tag", "--parse", QFileInfo(annotator.model).absoluteFilePath()},
                       Tr::tr("To install it, unpack UDPipe 1 from %1 and name its program.")
                           .arg("https://github.com/ufal/udpipe/releases")};
        if (!canParse(udpipe, job)) {
            udpipe.arguments.removeOne("--parse");
        }
        return udpipe;
    }
#ifdef Q_OS_WIN
    // Python's installer puts only its launcher on the path, and "python3" opens the Microsoft Store.
    const QString usual = QStandardPaths::findExecutable("py").isEmpty() ? "python" : "py";
#else
    const QString usual = QStandardPaths::findExecutable("python3").isEmpty() ? "python" : "python3";
#endif
    return {annotator.program.isEmpty() ? qEnvironmentVariable("STYLOMAP_PYTHON", usual) : annotator.program,
            {installedFile("spacy_to_conllu.py"), annotator.model},
            Tr::tr("Install Python, and then run: %1").arg(usual + " -m pip install spacy")};
}

/// Also finds out at once if the tool or the model is missing.
QString labelOf(const Annotator& annotator, Program program, const Job& job) {
    if (annotator.tool == Tool::Command) {
        return program.label();
    }
    if (annotator.tool == Tool::Spacy) {
        return QString::fromUtf8(program.run({}, job)).trimmed().section('\n', -1);
    }
    const QByteArray model = inFile(annotator.model, [&] { return readFile(annotator.model); });
    const bool parses = program.arguments.contains("--parse");
    program.arguments = QStringList{"--version"};
    const QString version = QString::fromUtf8(program.run({}, job)).section(' ', 2, 2).simplified();
    return QString("UDPipe %1, %2 (%3)%4")
        .arg(version, QFileInfo(annotator.model).fileName(), digestOf({model}).left(6),
             parses ? ", parsed" : "");
}

/// Starting a tool takes seconds, so short texts go together; but not so many that a stop loses much.
std::vector<std::vector<int>> batchesOf(const CorpusRecord& record, const AnnotationStore& store) {
    constexpr qint64 batchWords = 50'000;
    std::vector<std::vector<int>> batches;
    QSet<QString> queued;
    qint64 words = batchWords;
    for (const int index :
         orderBy(countOf(record.texts), [&](int text) { return -record.texts[text].words; })) {
        const TextRecord& text = record.texts[index];
        if (text.excluded() || store.has(text.wordsDigest) || queued.contains(text.wordsDigest)) {
            continue;
        }
        if (words >= batchWords || batches.back().size() >= 200) {
            batches.emplace_back();
            words = 0;
        }
        batches.back().push_back(index);
        queued.insert(text.wordsDigest);
        words += text.words;
    }
    return batches;
}

void keep(const AnnotationStore& store, const TextRecord& text, const QByteArray& output) {
    inFile(Tr::tr("The annotation of %1").arg(text.name), [&] {
        const QByteArray conllu = toUtf8(output);
        // A tool that dies quietly half way must not leave half a novel.
        if (readConlluAnnotation(conllu).forms->characters() * 10 < text.chars * 7) {
            throw Error(Tr::tr("It covers too little of the text."));
        }
        store.put(text.wordsDigest, "# annotator = " + store.annotator().toUtf8() + '\n' + conllu);
    });
}

void annotateBatch(const Corpus& corpus, const std::vector<int>& batch, Tool tool, Program program,
                   const AnnotationStore& store, const Job& job) {
    const auto inputOf = [&](int text) {
        return QString(paragraphsOf(corpus.contents->text(text).readDocument().text, 20'000).join("\n\n") +
                       '\n')
            .toUtf8();
    };
    if (tool == Tool::Command) {
        for (const int text : batch) {
            keep(store, corpus.record.texts[text], program.run(inputOf(text), job));
        }
        return;
    }
    const QTemporaryDir scratch;
    const auto pathOf = [&](int text, const char* extension) {
        return scratch.filePath(QString::number(text) + extension);
    };
    if (tool == Tool::Udpipe) {
        program.arguments.prepend("--outfile=" + scratch.filePath("{}.conllu"));
    }
    for (const int text : batch) {
        const QByteArray input = inputOf(text);
        inFile(QDir::tempPath(), [&] { writeFile(pathOf(text, ".txt"), input); });
        program.arguments.append(pathOf(text, ".txt"));
    }
    std::ignore = program.run({}, job);
    for (const int text : batch) {
        keep(store, corpus.record.texts[text], readTextFile(pathOf(text, ".conllu")));
    }
}

QString lemmatiseByDictionary(const Corpus& corpus, const QString& model, const Job& job) {
    const QString wanted = model.isEmpty() ? corpus.record.languages().value(0) : model;
    if (wanted.isEmpty()) {
        throw Error(
            Tr::tr("The corpus does not say what language it is in. Name it as the model, as in hu."));
    }
    const QString path = dictionaryPath(wanted);
    const AnnotationStore store(dictionaryLabel(path));
    const std::vector<std::vector<int>> batches = batchesOf(corpus.record, store);
    std::vector<std::unique_ptr<SpellingDictionary>> byWorker(job.threads());
    job.forEach(countOf(batches), [&](int batch, int worker) {
        if (!byWorker[worker]) {
            byWorker[worker] = std::make_unique<SpellingDictionary>(path);
        }
        for (const int text : batches[batch]) {
            const QByteArray conllu = inFile(corpus.record.texts[text].name, [&] {
                return byWorker[worker]->conlluOf(*corpus.contents->text(text).words, job);
            });
            keep(store, corpus.record.texts[text], conllu);
        }
    });
    return store.annotator();
}

} // namespace

QString annotateCorpus(const Corpus& corpus, const Annotator& annotator, const Job& job) {
    if (corpus.record.kind != CorpusKind::Texts || !corpus.contents) {
        throw Error(Tr::tr("The texts of %1 are not on this computer.").arg(corpus.record.label()));
    }
    if (const QStringList languages = corpus.record.languages(); languages.size() > 1) {
        throw Error(
            Tr::tr("The texts are in several languages (%1). Annotate one at a time, with a model for it.")
                .arg(languages.join(", ")));
    }
    if (annotator.tool == Tool::Hunspell) {
        return lemmatiseByDictionary(corpus, annotator.model, job);
    }
    const Program program = programOf(annotator, job);
    const AnnotationStore store(labelOf(annotator, program, job));
    const std::vector<std::vector<int>> batches = batchesOf(corpus.record, store);
    job.forEach(countOf(batches), [&](int batch, int) {
        annotateBatch(corpus, batches[batch], annotator.tool, program, store, job);
    });
    return store.annotator();
}

QString exportAnnotations(const CorpusRecord& record, const QString& label, const QString& folder) {
    const AnnotationStore store(label);
    QStringList kept;
    for (const TextRecord& text : record.texts) {
        if (text.excluded()) {
            continue;
        }
        const QString name = safeRelativePath(text.name) + ".conllu";
        const QString stored = store.pathOf(text.wordsDigest);
        if (!writeUnlessChanged(folder + '/' + name,
                                inFile(stored, [&] { return decompress(readFile(stored)); }))) {
            kept.append(name);
        }
    }
    return keptFilesNote(folder, kept);
}

} // namespace stylomap
